#include "reflection_text.h"

#include <charconv>

namespace spry::tool {
namespace {

constexpr std::pair<std::string_view, std::vector<ActiveResource> Reflection::*> kLists[] = {
    {"Uniform", &Reflection::uniforms},
    {"Uniform block", &Reflection::uniformBlocks},
    {"Buffer variable", &Reflection::bufferVariables},
    {"Buffer block", &Reflection::bufferBlocks},
    {"Pipeline input", &Reflection::inputs},
    {"Pipeline output", &Reflection::outputs},
};

}  // namespace

std::string resourceAsText(const ActiveResource& resource) {
  std::string text;
  const auto field = [&](std::string_view name, auto value) {
    text.append(", ").append(name).append(" ") += std::to_string(value);
  };
  char type[8];
  text += resource.name + ": offset " + std::to_string(resource.offset) + ", type ";
  text.append(type, std::to_chars(std::begin(type), std::end(type), resource.glType, 16).ptr);
  field("size", resource.size);
  field("index", resource.blockIndex);
  field("binding", resource.binding);
  field("stages", resource.stages);
  if (resource.memberCount) field("numMembers", *resource.memberCount);
  if (resource.arrayStride != 0) field("arrayStride", resource.arrayStride);
  if (resource.topLevelArrayStride != 0) field("topLevelArrayStride", resource.topLevelArrayStride);
  return text + '\n';
}

std::string reflectionAsText(const Reflection& reflection) {
  std::string text;
  for (const auto& [title, list] : kLists) {
    text.append(title) += " reflection:\n";
    for (const ActiveResource& resource : reflection.*list) text += resourceAsText(resource);
    text += '\n';
  }
  if (reflection.localSize[0] <= 1) return text;
  for (std::size_t axis = 0; axis < reflection.localSize.size(); ++axis) {
    const std::uint32_t size = reflection.localSize[axis];
    if (size > 1) text += std::string("Local size ") + "XYZ"[axis] + ": " + std::to_string(size) + '\n';
  }
  return text + '\n';
}

}  // namespace spry::tool

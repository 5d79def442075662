#include "interface_json.h"

#include <bit>
#include <charconv>
#include <cmath>
#include <stdexcept>

#include "support/json.h"

namespace spry::tool {
namespace {

constexpr int kFormatVersion = 1;

// In the order of `DescriptorType`.
constexpr std::string_view kDescriptorTypes[] = {"sampler",
                                                 "combinedImageSampler",
                                                 "sampledImage",
                                                 "storageImage",
                                                 "uniformTexelBuffer",
                                                 "storageTexelBuffer",
                                                 "uniformBuffer",
                                                 "storageBuffer",
                                                 "inputAttachment",
                                                 "accelerationStructure",
                                                 "tensor",
                                                 "atomicCounter",
                                                 "plainUniform"};

constexpr std::pair<std::string_view, std::optional<std::uint32_t> InterfaceVariable::*> kNumbers[] = {
    {"set", &InterfaceVariable::set},           {"binding", &InterfaceVariable::binding},
    {"location", &InterfaceVariable::location}, {"component", &InterfaceVariable::component},
    {"index", &InterfaceVariable::index},       {"inputAttachment", &InterfaceVariable::inputAttachment},
    {"offset", &InterfaceVariable::offset},     {"matrixStride", &InterfaceVariable::matrixStride},
};

constexpr std::pair<std::string_view, bool InterfaceVariable::*> kFlags[] = {
    {"rowMajor", &InterfaceVariable::isRowMajor},
    {"readOnly", &InterfaceVariable::isReadOnly},
    {"writeOnly", &InterfaceVariable::isWriteOnly},
};

template <class Float>
std::optional<std::string> finiteText(Float value) {
  char text[32];
  if (!std::isfinite(value)) return std::nullopt;
  return std::string(text, std::to_chars(std::begin(text), std::end(text), value).ptr);
}

// Nothing for what JSON has no number for, and for the narrow floats.
std::optional<std::string> defaultOf(const SpecializationConstant& constant) {
  const std::uint64_t bits = constant.bits;
  const std::string& type = constant.type;
  if (type == "bool") return bits != 0 ? "true" : "false";
  if (type == "float") return finiteText(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
  if (type == "double") return finiteText(std::bit_cast<double>(bits));
  if (type.starts_with("uint")) return std::to_string(bits);
  if (!type.starts_with("int")) return std::nullopt;
  const int unusedBits = type == "int8_t" ? 56 : type == "int16_t" ? 48 : type == "int" ? 32 : 0;
  return std::to_string(static_cast<std::int64_t>(bits << unusedBits) >> unusedBits);
}

class InterfaceWriter {
 public:
  std::string write(std::span<const Module> modules) {
    json_.object([&] {
      json_.key("formatVersion").number(kFormatVersion);
      writeObjects("modules", modules);
    });
    return json_.text();
  }

 private:
  template <class Range>
  void writeObjects(std::string_view key, const Range& items) {
    json_.key(key).array(items, [&](const auto& item) { json_.object([&] { writeFields(item); }); });
  }

  template <class Number>
  void writeIfAny(std::string_view key, const std::optional<Number>& number) {
    if (number) json_.key(key).literal(std::to_string(*number));
  }

  void writeFields(const Module& module) {
    const std::optional<ModuleInterface> described = describeModule(module.words);
    if (!described) throw std::runtime_error("--reflect-json: the module's types have too many members to list");
    json_.key("stage").string(stageSuffix(module.stage));
    json_.key("entryPoint").string(described->entryPoint);
    if (described->workgroupSize) writeObjects("workgroupSize", *described->workgroupSize);
    writeObjects("descriptors", described->descriptors);
    writeObjects("pushConstants", described->pushConstants);
    writeObjects("specializationConstants", described->specializationConstants);
    writeObjects("inputs", described->inputs);
    writeObjects("outputs", described->outputs);
    writeObjects("entryPoints", described->entryPoints);
  }

  void writeFields(const EntryPointInterface& entry) {
    const auto writePosition = [&](std::size_t position) { json_.literal(std::to_string(position)); };
    json_.key("name").string(entry.name);
    json_.key("stage").string(stageSuffix(entry.stage));
    if (entry.workgroupSize) writeObjects("workgroupSize", *entry.workgroupSize);
    json_.key("usedDescriptors").array(entry.usedDescriptors, writePosition);
    json_.key("usedPushConstants").array(entry.usedPushConstants, writePosition);
    writeObjects("inputs", entry.inputs);
    writeObjects("outputs", entry.outputs);
  }

  void writeFields(const Descriptor& descriptor) {
    json_.key("descriptorType").string(kDescriptorTypes[static_cast<std::size_t>(descriptor.type)]);
    json_.key("used").boolean(descriptor.isUsed);
    writeFields(descriptor.variable);
  }

  void writeFields(const InterfaceVariable& variable) {
    json_.key("name").string(variable.name);
    json_.key("type").string(variable.type);
    if (!variable.builtIn.empty()) json_.key("builtIn").string(variable.builtIn);
    if (!variable.format.empty()) json_.key("format").string(variable.format);
    for (const auto& [key, field] : kNumbers) writeIfAny(key, variable.*field);
    writeIfAny("size", variable.size);
    for (const auto& [key, field] : kFlags) {
      if (variable.*field) json_.key(key).boolean(true);
    }
    if (!variable.dimensions.empty()) writeObjects("array", variable.dimensions);
    if (!variable.members.empty()) writeObjects("members", variable.members);
  }

  void writeFields(const ArrayDimension& dimension) {
    writeFields(dimension.length);
    writeIfAny("stride", dimension.stride);
  }

  void writeFields(const SpecializableCount& count) {
    writeIfAny("count", count.value);
    if (count.isSpecialized) json_.key("specialized").boolean(true);
    writeIfAny("constantId", count.constantId);
  }

  void writeFields(const SpecializationConstant& constant) {
    char bits[16];
    json_.key("id").number(constant.id);
    json_.key("name").string(constant.name);
    json_.key("type").string(constant.type);
    if (const std::optional<std::string> value = defaultOf(constant)) json_.key("default").literal(*value);
    json_.key("bits").string("0x" +
                             std::string(bits, std::to_chars(std::begin(bits), std::end(bits), constant.bits, 16).ptr));
  }

  JsonWriter json_;
};

}  // namespace

std::string interfacesAsJson(std::span<const Module> modules) { return InterfaceWriter().write(modules); }

}  // namespace spry::tool

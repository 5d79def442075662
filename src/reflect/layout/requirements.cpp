#include <algorithm>
#include <set>

#include "reflect/layout/parts.h"
#include "reflect/module_index.h"

namespace spry::reflect {
namespace {

using enum Enabler::Kind;

template <class Key>
struct Row {
  Key key;
  Enabler enabler;
};

#include "spirv/generated/vulkan_enablers.inc"

template <class Key, std::size_t kCount>
std::vector<Enabler> enablersOf(const Row<Key> (&rows)[kCount], Key key) {
  std::vector<Enabler> enablers;
  for (auto row = std::ranges::lower_bound(rows, key, {}, &Row<Key>::key); row != std::end(rows) && row->key == key;
       ++row)
    enablers.push_back(row->enabler);
  return enablers;
}

}  // namespace

std::vector<DeviceRequirement> listRequirements(std::span<const ModuleInterface> modules) {
  std::set<Word> capabilities;
  std::set<std::string_view> extensions;
  for (const ModuleInterface& module : modules) {
    capabilities.insert(module.capabilities.begin(), module.capabilities.end());
    extensions.insert(module.extensions.begin(), module.extensions.end());
  }
  std::vector<DeviceRequirement> all;
  for (const Word capability : capabilities)
    all.push_back(
        {nameOfEnumerant(spv::OperandKind::Capability, capability), capability, enablersOf(kByCapability, capability)});
  for (const std::string_view extension : extensions)
    all.push_back({std::string(extension), std::nullopt, enablersOf(kByExtension, extension)});
  std::ranges::sort(all, {}, &DeviceRequirement::name);
  return all;
}

}  // namespace spry::reflect

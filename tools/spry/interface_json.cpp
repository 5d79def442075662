#include "interface_json.h"

#include <bit>
#include <charconv>
#include <cmath>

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

// In the order of `Enabler::Kind`.
constexpr std::string_view kEnablerKinds[] = {"version", "extension", "feature", "property"};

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
  std::string write(const ProgramInterface& program, std::span<const Stage> stages) {
    json_.object([&] {
      json_.key("formatVersion").number(kFormatVersion);
      std::size_t position = 0;
      json_.key("modules").array(program.modules, [&](const ModuleInterface& module) {
        json_.object([&] {
          if (position < stages.size() || !module.entryPoints.empty())
            json_.key("stage").string(
                stageSuffix(position < stages.size() ? stages[position++] : module.entryPoints.front().stage));
          writeFields(module);
        });
      });
      if (program.succeeded()) {
        json_.key("layout").object([&] { writeFields(program.layout); });
      } else {
        json_.key("noLayout").string(program.problem);
      }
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

  void writeIfAny(std::string_view key, std::string_view text) {
    if (!text.empty()) json_.key(key).string(text);
  }

  void writeIfSet(std::string_view key, bool isSet) {
    if (isSet) json_.key(key).boolean(true);
  }

  template <class Number>
  void writeNumbers(std::string_view key, const std::vector<Number>& numbers) {
    json_.key(key).array(numbers, [&](Number number) { json_.literal(std::to_string(number)); });
  }

  void writeFields(const ProgramLayout& layout) {
    writeObjects("sets", layout.sets);
    writeObjects("pushConstantRanges", layout.pushConstantRanges);
    writeObjects("vertexInputs", layout.vertexInputs);
    writeObjects("specializationConstants", layout.specializationConstants);
    writeObjects("entryPoints", layout.entryPoints);
    writeObjects("requirements", layout.requirements);
  }

  void writeFields(const LayoutSet& set) {
    json_.key("set").number(set.set);
    writeObjects("bindings", set.bindings);
  }

  void writeFields(const LayoutBinding& binding) {
    json_.key("binding").number(binding.binding);
    json_.key("descriptorType").number(binding.descriptorType);
    if (!binding.mutableTypes.empty()) writeNumbers("mutableTypes", binding.mutableTypes);
    json_.key("count").number(binding.count);
    json_.key("stages").number(binding.stages);
    writeIfSet("runtimeArray", binding.isRuntimeArray);
    writeIfSet("specialized", binding.isSpecialized);
    writeIfSet("heap", binding.isHeap);
    writeIfSet("isCounter", binding.isCounter);
    if (binding.counter) json_.key("counter").object([&] { writeFields(*binding.counter); });
    json_.key("names").array(binding.names, [&](const std::string& name) { json_.string(name); });
    writeObjects("declarations", binding.declarations);
  }

  void writeFields(const BindingPlace& place) {
    json_.key("set").number(place.set);
    json_.key("binding").number(place.binding);
  }

  void writeFields(const DescriptorPosition& position) {
    json_.key("module").literal(std::to_string(position.module));
    json_.key("descriptor").literal(std::to_string(position.descriptor));
  }

  void writeFields(const PushConstantRange& range) {
    json_.key("stages").number(range.stages);
    json_.key("offset").number(range.offset);
    json_.key("size").number(range.size);
  }

  void writeFields(const VertexInput& input) {
    json_.key("location").number(input.location);
    json_.key("format").number(input.format);
    json_.key("size").number(input.size);
    json_.key("name").string(input.name);
    writeIfAny("semantic", input.semantic);
  }

  void writeFields(const LayoutConstant& shared) {
    writeFields(shared.constant);
    json_.key("stages").number(shared.stages);
  }

  void writeFields(const LayoutEntryPoint& entry) {
    json_.key("name").string(entry.name);
    json_.key("stage").number(entry.stage);
    json_.key("module").literal(std::to_string(entry.module));
    if (entry.workgroupSize) writeObjects("workgroupSize", *entry.workgroupSize);
  }

  void writeFields(const DeviceRequirement& requirement) {
    json_.key("name").string(requirement.name);
    writeIfAny("capability", requirement.capability);
    writeObjects("enablers", requirement.enablers);
  }

  void writeFields(const Enabler& enabler) {
    json_.key(kEnablerKinds[static_cast<std::size_t>(enabler.kind)]).string(enabler.name);
    writeIfAny("structure", enabler.structure);
    writeIfAny("value", enabler.value);
    writeIfAny("providers", enabler.providers);
  }

  void writeFields(const ModuleInterface& module) {
    json_.key("entryPoint").string(module.entryPoint);
    if (module.workgroupSize) writeObjects("workgroupSize", *module.workgroupSize);
    writeObjects("descriptors", module.descriptors);
    writeObjects("pushConstants", module.pushConstants);
    writeObjects("specializationConstants", module.specializationConstants);
    writeObjects("inputs", module.inputs);
    writeObjects("outputs", module.outputs);
    writeObjects("entryPoints", module.entryPoints);
    writeObjects("references", module.references);
  }

  void writeFields(const EntryPointInterface& entry) {
    json_.key("name").string(entry.name);
    json_.key("stage").string(stageSuffix(entry.stage));
    if (entry.workgroupSize) writeObjects("workgroupSize", *entry.workgroupSize);
    writeNumbers("usedDescriptors", entry.usedDescriptors);
    writeNumbers("usedPushConstants", entry.usedPushConstants);
    writeObjects("inputs", entry.inputs);
    writeObjects("outputs", entry.outputs);
  }

  void writeFields(const Descriptor& descriptor) {
    json_.key("descriptorType").string(kDescriptorTypes[static_cast<std::size_t>(descriptor.type)]);
    json_.key("used").boolean(descriptor.isUsed);
    writeIfAny("counter", descriptor.counter);
    writeIfSet("heap", descriptor.isHeap);
    writeFields(descriptor.variable);
  }

  void writeFields(const InterfaceVariable& variable) {
    json_.key("name").string(variable.name);
    json_.key("type").string(variable.type);
    writeIfAny("builtIn", variable.builtIn);
    writeIfAny("semantic", variable.semantic);
    writeIfAny("format", variable.format);
    for (const auto& [key, field] : kNumbers) writeIfAny(key, variable.*field);
    writeIfAny("size", variable.size);
    for (const auto& [key, field] : kFlags) writeIfSet(key, variable.*field);
    if (!variable.dimensions.empty()) writeObjects("array", variable.dimensions);
    if (!variable.members.empty()) writeObjects("members", variable.members);
  }

  void writeFields(const ArrayDimension& dimension) {
    writeFields(dimension.length);
    writeIfAny("stride", dimension.stride);
  }

  void writeFields(const SpecializableCount& count) {
    writeIfAny("count", count.value);
    writeIfSet("specialized", count.isSpecialized);
    writeIfAny("formulaCount", count.formulaValue);
    writeIfAny("constantId", count.constantId);
  }

  void writeFields(const SpecializationConstant& constant) {
    char bits[16];
    json_.key("id").number(constant.id);
    json_.key("name").string(constant.name);
    json_.key("type").string(constant.type);
    json_.key("size").number(constant.size);
    if (const std::optional<std::string> value = defaultOf(constant)) json_.key("default").literal(*value);
    json_.key("bits").string("0x" +
                             std::string(bits, std::to_chars(std::begin(bits), std::end(bits), constant.bits, 16).ptr));
  }

  JsonWriter json_;
};

}  // namespace

std::string programAsJson(const ProgramInterface& program, std::span<const Stage> stages) {
  return InterfaceWriter().write(program, stages);
}

}  // namespace spry::tool

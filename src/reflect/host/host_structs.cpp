// Chooses what of a program's modules the host gets, and under which names.
#include <set>

#include "base/text.h"
#include "reflect/host/struct_builder.h"

namespace spry {
namespace reflect {
namespace {

std::string firstOf(std::initializer_list<std::string> names) {
  for (const std::string& name : names) {
    if (!name.empty()) return name;
  }
  return "";
}

bool isBuffer(const Descriptor& descriptor) {
  return descriptor.type == DescriptorType::UniformBuffer || descriptor.type == DescriptorType::StorageBuffer;
}

class ModelBuilder {
 public:
  explicit ModelBuilder(std::string_view prefix) : prefix_(prefix), structs_(prefix, globals_) {}

  HostModel build(std::span<const ModuleInterface> modules) {
    for (const ModuleInterface& module : modules) {
      for (const Descriptor& descriptor : module.descriptors) structs_.noteStrides(descriptor.variable);
      for (const InterfaceVariable& block : module.pushConstants) structs_.noteStrides(block);
      for (const InterfaceVariable& block : module.references) structs_.noteStrides(block);
    }
    for (const ModuleInterface& module : modules) addModule(module);
    model_.structs = structs_.finish();
    nameConstants();
    return std::move(model_);
  }

 private:
  struct Value {
    std::string_view suffix;
    std::uint64_t number;
  };

  void addModule(const ModuleInterface& module) {
    for (const Descriptor& descriptor : module.descriptors) addDescriptor(descriptor);
    for (const InterfaceVariable& block : module.pushConstants) addBlock(block, "PushConstants");
    for (const InterfaceVariable& block : module.references) addBlock(block, "Reference");
    for (const SpecializationConstant& constant : module.specializationConstants)
      addConstants(firstOf({safeName(constant.name), format("constant{}", constant.id)}), {{"ID", constant.id}});
  }

  void addDescriptor(const Descriptor& descriptor) {
    const InterfaceVariable& variable = descriptor.variable;
    const std::uint32_t set = variable.set.value_or(0);
    const std::string byPlace = format("Set{}Binding{}", set, variable.binding.value_or(0));
    if (isBuffer(descriptor)) addBlock(variable, byPlace);
    if (!variable.binding) return;
    addConstants(firstOf({safeName(variable.name), isBuffer(descriptor) ? nameOfStruct(variable) : "", byPlace}),
                 {{"SET", set}, {"BINDING", *variable.binding}});
  }

  void addBlock(const InterfaceVariable& block, const std::string& fallback) {
    const InterfaceVariable* array = block.members.empty() ? nullptr : &block.members.back();
    // The block around the elements of HLSL's structured buffer is the compiler's, and so are its names.
    const bool isWrapper =
        block.members.size() == 1 && isRuntimeArray(*array) && (array->name.empty() || array->name == "@data");
    const std::string name =
        firstOf({isWrapper ? safeName(block.name) : "", nameOfStruct(block), safeName(block.name), fallback});
    structs_.addBlock(block, name);
    if (!array || !isRuntimeArray(*array)) return;
    const std::string arrayName = isWrapper ? name : name + '_' + firstOf({safeName(array->name), "array"});
    const HostType element = structs_.addElement(*array);
    if (element.size == 0) return;
    if (seen_.insert(arrayName + ' ' + element.label()).second)
      model_.aliases.push_back({globals_.claim(safeName(prefix_ + arrayName + "_Element")), element});
    addConstants(arrayName, {{"OFFSET", *array->offset}, {"STRIDE", element.size}});
  }

  // Stages that have the same constants share them.
  void addConstants(const std::string& name, std::initializer_list<Value> values) {
    std::string key = name;
    for (const auto& [suffix, number] : values) key += format("/{}{}", suffix, number);
    if (!seen_.insert(key).second) return;
    for (const auto& [suffix, number] : values)
      model_.constants.push_back(
          {asConstantName(format("{}{}{}{}", prefix_, name, name.ends_with('_') ? "" : "_", suffix)), number});
  }

  // In C they are macros, so they must differ from the fields too.
  void nameConstants() {
    for (const HostStruct& whole : model_.structs) {
      for (const HostField& field : whole.fields) globals_.reserve(field.name);
    }
    for (HostConstant& constant : model_.constants) constant.name = globals_.claim(constant.name);
  }

  std::string prefix_;
  NameScope globals_;
  StructBuilder structs_;
  HostModel model_;
  std::set<std::string> seen_;
};

}  // namespace
}  // namespace reflect

std::optional<std::string> hostStructs(std::span<const ModuleInterface> modules, HostLanguage language,
                                       std::string_view prefix, std::string* problem) {
  try {
    const reflect::HostModel model = reflect::ModelBuilder(prefix).build(modules);
    return language == HostLanguage::Rust ? asRust(model) : asC(model);
  } catch (const reflect::NoHostStruct& failure) {
    if (problem) *problem = failure.reason;
    return std::nullopt;
  }
}

}  // namespace spry

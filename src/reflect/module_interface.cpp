// Sorts a module's declarations into the lists of `ModuleInterface`.
#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "reflect/variable_reader.h"
#include "target/gate.h"
#include "tree/execution_models.h"

namespace spry {
namespace reflect {
namespace {

using spv::Decoration;
using spv::Op;
using spv::StorageClass;

constexpr std::string_view kCounterPrefix = "counter.var.";
constexpr std::string_view kCounterSuffix = "@count";

DescriptorType descriptorTypeOfImage(const Definition& image, bool hasSampler) {
  using enum DescriptorType;
  const bool isStorage = image[5] == 2;
  if (image[1] == word(spv::Dim::SubpassData)) return InputAttachment;
  if (image[1] == word(spv::Dim::Buffer)) return isStorage ? StorageTexelBuffer : UniformTexelBuffer;
  return hasSampler ? CombinedImageSampler : isStorage ? StorageImage : SampledImage;
}

void sortByLocation(std::vector<InterfaceVariable>& variables) {
  std::ranges::stable_sort(variables, {}, [](const InterfaceVariable& variable) {
    const InterfaceVariable& first =
        variable.location || variable.members.empty() ? variable : variable.members.front();
    return std::tuple(!first.location, first.location, first.component, first.index);
  });
}

// DXC's names, for modules that say it in no other way.
bool isHeapName(std::string_view name) {
  consumePrefix(name, kCounterPrefix);
  return name == "ResourceDescriptorHeap" || name == "SamplerDescriptorHeap";
}

// The name of the buffer whose counter this is by DXC's or glslang's convention, or nothing.
std::string_view countedName(std::string_view name) {
  if (name.ends_with(kCounterSuffix)) return name.substr(0, name.size() - kCounterSuffix.size());
  return consumePrefix(name, kCounterPrefix) ? name : "";
}

class InterfaceReader {
 public:
  explicit InterfaceReader(std::span<const Word> words) : module_(words), reader_(module_) {}

  ModuleInterface read() {
    for (const Definition& global : module_.globals()) add(global);
    std::ranges::stable_sort(descriptors_, {}, [](const std::pair<Id, Descriptor>& entry) {
      return std::pair(entry.second.variable.set, entry.second.variable.binding);
    });
    for (auto& [id, descriptor] : descriptors_) {
      descriptorPositions_[id] = result_.descriptors.size();
      result_.descriptors.push_back(std::move(descriptor));
    }
    linkCounters();
    std::ranges::stable_sort(result_.specializationConstants, {}, &SpecializationConstant::id);
    for (const Definition* entry : entryPoints_) result_.entryPoints.push_back(readEntryPoint(*entry));
    const EntryPointInterface first = entryPoints_.empty() ? readLibrary() : result_.entryPoints.front();
    result_.entryPoint = first.name;
    result_.inputs = first.inputs;
    result_.outputs = first.outputs;
    result_.workgroupSize = first.workgroupSize;
    return std::move(result_);
  }

 private:
  using WorkgroupSize = std::array<SpecializableCount, 3>;

  void add(const Definition& global) {
    if (global.op == Op::EntryPoint && global.operands.size() > 2) entryPoints_.push_back(&global);
    if (global.op == Op::ExecutionMode && global[1] == word(spv::ExecutionMode::LocalSize))
      workgroupSizes_[global[0]] = {{{global[2]}, {global[3]}, {global[4]}}};
    if (global.op == Op::ExecutionModeId && global[1] == word(spv::ExecutionMode::LocalSizeId))
      workgroupSizes_[global[0]] = readWorkgroupSize(global, 2);
    if ((global.op == Op::ConstantComposite || global.op == Op::SpecConstantComposite) &&
        module_.find({global.id}, Decoration::BuiltIn) == word(spv::BuiltIn::WorkgroupSize))
      commonWorkgroupSize_ = readWorkgroupSize(global, 0);
    if (global.op == Op::SpecConstant || global.op == Op::SpecConstantTrue || global.op == Op::SpecConstantFalse)
      addConstant(global);
    if (global.isVariable()) addVariable(global);
    if (global.op == Op::TypePointer && global[0] == word(StorageClass::PhysicalStorageBuffer)) addReference(global);
    if (global.op == Op::Capability) result_.capabilities.push_back(global[0]);
    if (global.op == Op::Extension) result_.extensions.push_back(spv::decodeString(global.operands));
  }

  void addReference(const Definition& pointer) {
    const Id pointee = pointer[1];
    if (module_[pointee].op != Op::TypeStruct || !referenced_.insert(pointee).second) return;
    InterfaceVariable& reference = result_.references.emplace_back(reader_.read({pointer.id}, pointee));
    if (const std::optional<Word> stride = module_.find({pointer.id}, Decoration::ArrayStride))
      reference.dimensions.push_back({{}, stride});
  }

  void linkCounters() {
    std::map<std::string_view, std::size_t> countersByBuffer;
    for (std::size_t i = 0; i < result_.descriptors.size(); ++i) {
      const std::string_view buffer = countedName(result_.descriptors[i].variable.name);
      if (!buffer.empty()) countersByBuffer[buffer] = i;
    }
    for (const auto& [id, position] : descriptorPositions_) {
      Descriptor& buffer = result_.descriptors[position];
      const auto named = countersByBuffer.find(buffer.variable.name);
      const auto stated = descriptorPositions_.find(module_.find({id}, Decoration::CounterBuffer).value_or(0));
      // Of a heap's views, which share a name, only the buffers can have counters.
      if (named != countersByBuffer.end() && buffer.type == DescriptorType::StorageBuffer)
        buffer.counter = named->second;
      if (stated != descriptorPositions_.end()) buffer.counter = stated->second;
    }
  }

  WorkgroupSize readWorkgroupSize(const Definition& from, std::size_t first) {
    return {reader_.readCount(from[first]), reader_.readCount(from[first + 1]), reader_.readCount(from[first + 2])};
  }

  EntryPointInterface readEntryPoint(const Definition& instruction) {
    EntryPointInterface entry;
    const std::span<const Word> rest = instruction.operands.subspan(2);
    entry.name = spv::decodeString(rest);
    entry.stage = stageOf(static_cast<spv::ExecutionModel>(instruction[0]));
    readIo(entry, rest.subspan(std::min(rest.size(), entry.name.size() / sizeof(Word) + 1)));
    if (const auto own = workgroupSizes_.find(instruction[1]); own != workgroupSizes_.end())
      entry.workgroupSize = own->second;
    if (commonWorkgroupSize_ && kWorkgroupStages.has(entry.stage)) entry.workgroupSize = commonWorkgroupSize_;
    for (const Id id : module_.usedBy(instruction[1])) {
      if (descriptorPositions_.contains(id)) entry.usedDescriptors.push_back(descriptorPositions_[id]);
      if (pushConstantPositions_.contains(id)) entry.usedPushConstants.push_back(pushConstantPositions_[id]);
    }
    std::ranges::sort(entry.usedDescriptors);
    std::ranges::sort(entry.usedPushConstants);
    return entry;
  }

  EntryPointInterface readLibrary() {
    EntryPointInterface all;
    readIo(all, variables_);
    all.workgroupSize = commonWorkgroupSize_;
    return all;
  }

  void readIo(EntryPointInterface& entry, std::span<const Id> variables) {
    for (const Id id : variables) {
      const Definition& variable = module_[id];
      const auto storage = variable.op == Op::Variable ? static_cast<StorageClass>(variable[0]) : StorageClass::Private;
      if (storage == StorageClass::Input) entry.inputs.push_back(readVariable(variable));
      if (storage == StorageClass::Output) entry.outputs.push_back(readVariable(variable));
    }
    sortByLocation(entry.inputs);
    sortByLocation(entry.outputs);
  }

  InterfaceVariable readVariable(const Definition& variable) {
    return reader_.read({variable.id}, valueTypeOf(variable));
  }

  Id valueTypeOf(const Definition& variable) const {
    return variable.op == Op::Variable ? module_[variable.type][1] : variable[1];
  }

  void addConstant(const Definition& constant) {
    const std::optional<Word> id = module_.find({constant.id}, Decoration::SpecId);
    if (!id) return;
    const Word width = reader_.shapeOf(module_[constant.type]).bits;
    std::uint64_t bits = constant.op == Op::SpecConstantTrue ? 1 : 0;
    if (constant.op == Op::SpecConstant) {
      bits =
          width > 32 ? std::uint64_t{constant[1]} << 32 | constant[0] : constant[0] & ((std::uint64_t{1} << width) - 1);
    }
    result_.specializationConstants.push_back(
        {*id, module_.nameOf({constant.id}), reader_.nameOfType(constant.type), bits, width / 8});
  }

  void addVariable(const Definition& variable) {
    const auto storage = static_cast<StorageClass>(variable[0]);
    variables_.push_back(variable.id);
    switch (storage) {
      case StorageClass::PushConstant:
        pushConstantPositions_[variable.id] = result_.pushConstants.size();
        return result_.pushConstants.push_back(readVariable(variable));
      case StorageClass::Uniform:
      case StorageClass::UniformConstant:
      case StorageClass::StorageBuffer:
      case StorageClass::AtomicCounter: return addDescriptor(variable, storage);
      default: return;
    }
  }

  void addDescriptor(const Definition& variable, StorageClass storage) {
    // The heaps of SPV_EXT_descriptor_heap are built-ins, which have no binding.
    if (module_.find({variable.id}, Decoration::BuiltIn)) return;
    Descriptor descriptor{descriptorTypeOf(storage, reader_.innermost(valueTypeOf(variable))), readVariable(variable),
                          module_.isUsed(variable.id)};
    descriptor.isHeap = isHeapName(descriptor.variable.name);
    descriptors_.emplace_back(variable.id, std::move(descriptor));
  }

  DescriptorType descriptorTypeOf(StorageClass storage, const Definition& type) const {
    using enum DescriptorType;
    if (storage == StorageClass::AtomicCounter) return AtomicCounter;
    if (storage == StorageClass::StorageBuffer || module_.find({type.id}, Decoration::BufferBlock))
      return StorageBuffer;
    if (storage == StorageClass::Uniform) return UniformBuffer;
    switch (type.op) {
      case Op::TypeSampler: return Sampler;
      case Op::TypeImage: return descriptorTypeOfImage(type, false);
      case Op::TypeSampledImage: return descriptorTypeOfImage(module_[type[0]], true);
      case Op::TypeAccelerationStructureKHR: return AccelerationStructure;
      case Op::TypeTensorARM: return Tensor;
      default: return PlainUniform;
    }
  }

  ModuleIndex module_;
  VariableReader reader_;
  ModuleInterface result_;
  std::vector<const Definition*> entryPoints_;
  std::vector<Id> variables_;
  std::vector<std::pair<Id, Descriptor>> descriptors_;
  std::set<Id> referenced_;
  /// By variable.
  std::map<Id, std::size_t> descriptorPositions_;
  std::map<Id, std::size_t> pushConstantPositions_;
  /// By function.
  std::map<Id, WorkgroupSize> workgroupSizes_;
  /// A `WorkgroupSize` constant overrides the execution modes of every entry point.
  std::optional<WorkgroupSize> commonWorkgroupSize_;
};

}  // namespace
}  // namespace reflect

std::optional<ModuleInterface> describeModule(std::span<const std::uint32_t> words, std::string* problem) {
  try {
    return reflect::InterfaceReader(words).read();
  } catch (const reflect::UnreadableModule& failure) {
    if (problem) *problem = failure.reason;
    return std::nullopt;
  }
}

}  // namespace spry

// Sorts a module's declarations into the lists of `ModuleInterface`.
#include <algorithm>
#include <map>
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
    if (module_.find({global.id}, Decoration::BuiltIn) == word(spv::BuiltIn::WorkgroupSize) &&
        global.op != Op::Variable)
      commonWorkgroupSize_ = readWorkgroupSize(global, 0);
    if (const std::optional<Word> id = module_.find({global.id}, Decoration::SpecId)) addConstant(global, *id);
    if (global.op == Op::Variable) addVariable(global);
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
    return reader_.read({variable.id}, module_[variable.type][1]);
  }

  void addConstant(const Definition& constant, Word id) {
    std::uint64_t bits = constant.op == Op::SpecConstantTrue ? 1 : 0;
    if (constant.op == Op::SpecConstant) {
      const Word width = module_[constant.type][0];
      bits =
          width > 32 ? std::uint64_t{constant[1]} << 32 | constant[0] : constant[0] & ((std::uint64_t{1} << width) - 1);
    }
    result_.specializationConstants.push_back(
        {id, module_.nameOf({constant.id}), reader_.nameOfType(constant.type), bits});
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
      case StorageClass::AtomicCounter:
        return descriptors_.push_back({variable.id,
                                       {descriptorTypeOf(storage, reader_.innermost(module_[variable.type][1])),
                                        readVariable(variable), module_.isUsed(variable.id)}});
      default: return;
    }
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

std::optional<ModuleInterface> describeModule(std::span<const std::uint32_t> words) {
  try {
    return reflect::InterfaceReader(words).read();
  } catch (const reflect::UnreadableModule&) {
    return std::nullopt;
  }
}

}  // namespace spry

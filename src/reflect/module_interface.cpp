// Sorts a module's declarations into the lists of `ModuleInterface`.
#include <algorithm>
#include <tuple>

#include "reflect/variable_reader.h"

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
    std::ranges::stable_sort(result_.descriptors, {},
                             [](const Descriptor& d) { return std::pair(d.variable.set, d.variable.binding); });
    std::ranges::stable_sort(result_.specializationConstants, {}, &SpecializationConstant::id);
    sortByLocation(result_.inputs);
    sortByLocation(result_.outputs);
    return std::move(result_);
  }

 private:
  void add(const Definition& global) {
    if (global.op == Op::EntryPoint && global.operands.size() > 2)
      result_.entryPoint = spv::decodeString(global.operands.subspan(2));
    if (global.op == Op::ExecutionMode && global[1] == word(spv::ExecutionMode::LocalSize))
      result_.workgroupSize = {{{global[2]}, {global[3]}, {global[4]}}};
    if (global.op == Op::ExecutionModeId && global[1] == word(spv::ExecutionMode::LocalSizeId))
      setWorkgroupSize(global, 2);
    // This comes after the execution modes, and overrides them.
    if (module_.find({global.id}, Decoration::BuiltIn) == word(spv::BuiltIn::WorkgroupSize) &&
        global.op != Op::Variable)
      setWorkgroupSize(global, 0);
    if (const std::optional<Word> id = module_.find({global.id}, Decoration::SpecId)) addConstant(global, *id);
    if (global.op == Op::Variable) addVariable(global);
  }

  void setWorkgroupSize(const Definition& from, std::size_t first) {
    result_.workgroupSize = {reader_.readCount(from[first]), reader_.readCount(from[first + 1]),
                             reader_.readCount(from[first + 2])};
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
    const Id type = module_[variable.type][1];
    const auto read = [&] { return reader_.read({variable.id}, type); };
    switch (storage) {
      case StorageClass::Input: return result_.inputs.push_back(read());
      case StorageClass::Output: return result_.outputs.push_back(read());
      case StorageClass::PushConstant: return result_.pushConstants.push_back(read());
      case StorageClass::Uniform:
      case StorageClass::UniformConstant:
      case StorageClass::StorageBuffer:
      case StorageClass::AtomicCounter:
        return result_.descriptors.push_back(
            {descriptorTypeOf(storage, reader_.innermost(type)), read(), module_.isUsed(variable.id)});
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

#include "spirv/feature_uses.h"

#include <bitset>

#include "base/enum_set.h"
#include "spirv/enablers.h"
#include "spirv/image_capabilities.h"
#include "spirv/operands.h"

namespace spry::spv {
namespace {

// The scalars of fewer than 32 bits. The encoded floats have capabilities of their own for arithmetic.
enum class Narrow : std::uint8_t { Int8, Int16, Half, Encoded8, Encoded16 };
using Narrows = EnumSet<Narrow, std::uint8_t>;

constexpr Narrows k8Bit{Narrow::Int8, Narrow::Encoded8};
constexpr Narrows k16Bit{Narrow::Int16, Narrow::Half, Narrow::Encoded16};
constexpr Capability kArithmetic[] = {Capability::Int8, Capability::Int16, Capability::Float16, Capability::None,
                                      Capability::None};

struct NarrowStorage {
  StorageClass storage;
  Narrows scalars;
  Capability capability;
};

constexpr NarrowStorage kNarrowStorage[] = {
    {StorageClass::Input, k16Bit, Capability::StorageInputOutput16},
    {StorageClass::Output, k16Bit, Capability::StorageInputOutput16},
    {StorageClass::Uniform, k8Bit, Capability::UniformAndStorageBuffer8BitAccess},
    {StorageClass::Uniform, k16Bit, Capability::UniformAndStorageBuffer16BitAccess},
    {StorageClass::Uniform, k16Bit, Capability::StorageBuffer16BitAccess},
    {StorageClass::PushConstant, k8Bit, Capability::StoragePushConstant8},
    {StorageClass::PushConstant, k16Bit, Capability::StoragePushConstant16},
    {StorageClass::StorageBuffer, k8Bit, Capability::StorageBuffer8BitAccess},
    {StorageClass::StorageBuffer, k16Bit, Capability::StorageBuffer16BitAccess},
    {StorageClass::PhysicalStorageBuffer, k8Bit, Capability::StorageBuffer8BitAccess},
    {StorageClass::PhysicalStorageBuffer, k16Bit, Capability::StorageBuffer16BitAccess},
};

class UseFinder {
 public:
  explicit UseFinder(std::span<const Word> module) : module_(module), ids_(module[3]) {}

  FeatureUses run() {
    for (std::size_t at = kHeaderWords; at < module_.size(); at += Instruction(&module_[at]).wordCount()) visit(at);
    settleNarrowScalars();
    return std::move(uses_);
  }

 private:
  struct IdFacts {
    Word offset = 0;
    Id type = 0;
    /// What a type holds, or a pointer type leads to.
    Narrows narrows;
    bool isNonUniform = false;
    bool isBufferBlock = false;
  };

  Instruction definition(Id id) const { return Instruction(&module_[ids_[id].offset]); }
  Instruction typeOf(Id value) const { return definition(ids_[value].type); }

  void use(Capability capability) { uses_.capabilities.insert(capability); }
  void use(Enablers enablers) {
    for (const Capability capability : enablers.capabilities) use(capability);
    for (const std::string_view extension : enablers.extensions) uses_.extensions.emplace(extension);
  }
  void useOfResource(Capability capability) {
    use(capability);
    if (capability != Capability::None) uses_.ofResources.insert(capability);
  }

  void visit(std::size_t offset) {
    const Instruction instruction(&module_[offset]);
    const Op op = instruction.op();
    if (op == Op::Capability) declared_.insert(static_cast<Capability>(instruction[0]));
    if (op == Op::Capability || op == Op::Name || op == Op::MemberName) return;
    const Form* form = forms_.read(instruction);
    uses_.isComplete &= form != nullptr;
    if (!form) return;
    if (form->hasResult) {
      IdFacts& result = ids_[instruction[form->hasType ? 1 : 0]];
      result.offset = static_cast<Word>(offset);
      result.type = form->hasType ? instruction[0] : 0;
    }
    if (!useOneAlternative(instruction)) useGrammar(op);
    useOtherRules(instruction);
    if (form->hasResult && !form->hasType) noteType(instruction, *form);
    if (!present_.empty() && (form->hasType || !form->hasResult)) noteNarrowOperation(instruction, *form);
  }

  void useGrammar(Op op) {
    if (!seenOps_.test(ordinal(op))) use(enablersOf(op));
    seenOps_.set(ordinal(op));
    // The addressing model only follows from the pointers that there are.
    for (const auto& [kind, value, position] : forms_.enumerants()) {
      const std::uint64_t bit = value < 64 ? std::uint64_t{1} << value : 0;
      std::uint64_t& seen = seenEnumerants_[ordinal(kind)];
      if (kind != OperandKind::AddressingModel && (seen & bit) == 0) use(enablersOf(kind, value));
      seen |= bit;
    }
  }

  // For the instructions whose operands say which of the listed capabilities is meant.
  bool useOneAlternative(Instruction instruction) {
    const Op op = instruction.op();
    if (op == Op::GroupNonUniformBallotBitCount ||
        (op >= Op::GroupNonUniformIAdd && op <= Op::GroupNonUniformLogicalXor)) {
      const bool isPlain = instruction[3] <= word(GroupOperation::ExclusiveScan);
      use(isPlain ? Enablers{enablersOf(op).capabilities.first(1)}
                  : enablersOf(OperandKind::GroupOperation, instruction[3]));
      return true;
    }
    const bool isFloatAtomic = op == Op::AtomicFAddEXT || op == Op::AtomicFMinEXT || op == Op::AtomicFMaxEXT;
    if (!isFloatAtomic || definition(instruction[0]).op() != Op::TypeFloat) return false;
    // They are listed by width, from 16 bits.
    use({enablersOf(op).capabilities.subspan(definition(instruction[0])[1] / 32, 1), enablersOf(op).extensions});
    return true;
  }

  void useOtherRules(Instruction instruction) {
    const Op op = instruction.op();
    if (op >= Op::AtomicLoad && op <= Op::AtomicXor)
      return noteAtomic(op == Op::AtomicStore ? typeOf(instruction[3]) : definition(instruction[0]));
    switch (op) {
      case Op::Decorate:
        ids_[instruction[0]].isNonUniform |= instruction[1] == word(Decoration::NonUniform);
        ids_[instruction[0]].isBufferBlock |= instruction[1] == word(Decoration::BufferBlock);
        return;
      case Op::ExtInstImport: return noteImport(instruction);
      case Op::ExtInst: return noteExtendedInstruction(instruction);
      case Op::TypeImage: return noteImage(instruction);
      case Op::Variable:
      case Op::FunctionParameter: return noteVariable(definition(instruction[0]));
      case Op::AccessChain: return noteIndexing(instruction);
      case Op::ImageRead:
      case Op::ImageSparseRead: return noteTexelAccess(instruction[2], Capability::StorageImageReadWithoutFormat);
      case Op::ImageWrite: return noteTexelAccess(instruction[0], Capability::StorageImageWriteWithoutFormat);
      case Op::TypeAccelerationStructureKHR:
      case Op::TypeRayQueryKHR: return use(Capability::RayTraversalPrimitiveCullingKHR);
      default: return;
    }
  }

  void noteAtomic(Instruction type) {
    if (type.op() == Op::TypeInt && type[1] == 64) use(Capability::Int64Atomics);
    if (type.op() == Op::TypeVector) use(Capability::AtomicFloat16VectorNV);
  }

  void noteImport(Instruction import) {
    const std::string name = decodeString(import.operands().subspan(1));
    if (name == "GLSL.std.450") glslSet_ = import[0];
    uses_.extensions.insert(name.starts_with("NonSemantic.") ? "SPV_KHR_non_semantic_info" : name);
  }

  void noteExtendedInstruction(Instruction call) {
    if (call[2] == glslSet_ && call[3] >= word(Glsl::InterpolateAtCentroid) &&
        call[3] <= word(Glsl::InterpolateAtOffset))
      use(Capability::InterpolationFunction);
  }

  static ImageForm formOfImage(Instruction image) {
    const auto dim = static_cast<Dim>(image[2]);
    return {dim, image[4] != 0, image[5] != 0,
            image[6] == 2 && dim != Dim::SubpassData && dim != Dim::TileImageDataEXT};
  }

  void noteImage(Instruction image) {
    for (const Capability capability : capabilitiesOf(formOfImage(image))) use(capability);
    const Instruction texel = definition(image[1]);
    if (texel.op() == Op::TypeInt && texel[1] == 64) use(Capability::Int64ImageEXT);
    if (texel.op() == Op::TypeFloat && texel[1] == 16) use(Capability::Float16ImageAMD);
  }

  void noteVariable(Instruction type) {
    if (type.op() == Op::TypeUntypedPointerKHR ||
        (type.op() == Op::TypePointer && definition(type[2]).op() == Op::TypeRuntimeArray))
      use(Capability::RuntimeDescriptorArray);
  }

  void noteTexelAccess(Id image, Capability withoutFormat) {
    const Instruction type = typeOf(image);
    if (type.op() == Op::TypeImage && formOfImage(type).isStorage && type[7] == word(ImageFormat::Unknown))
      useOfResource(withoutFormat);
  }

  void noteIndexing(Instruction chain) {
    if (chain.operands().size() < 4 || definition(chain[2]).op() == Op::AccessChain) return;
    const Instruction pointer = typeOf(chain[2]);
    Instruction element = definition(pointer[2]);
    if (element.op() == Op::TypeStruct || definition(chain[3]).op() == Op::Constant) return;
    while (element.op() == Op::TypeArray || element.op() == Op::TypeRuntimeArray ||
           element.op() == Op::TypeSampledImage)
      element = definition(element[1]);
    const bool isNonUniform = ids_[chain[3]].isNonUniform;
    const auto storage = static_cast<StorageClass>(pointer[1]);
    if (element.op() == Op::TypeImage || element.op() == Op::TypeSampler) {
      const ImageForm form = element.op() == Op::TypeImage ? formOfImage(element) : ImageForm{};
      useOfResource(indexingCapability(form, isNonUniform));
    } else if (isNonUniform && (storage == StorageClass::Uniform || storage == StorageClass::StorageBuffer)) {
      useOfResource(storage == StorageClass::StorageBuffer || ids_[element[0]].isBufferBlock
                        ? Capability::StorageBufferArrayNonUniformIndexing
                        : Capability::UniformBufferArrayNonUniformIndexing);
    }
  }

  template <class Visit>
  static void forEachId(Instruction instruction, const Form& form, Visit visit) {
    const std::span<const Word> operands =
        instruction.operands().subspan((form.hasType ? 1U : 0U) + (form.hasResult ? 1U : 0U));
    form.literals.forEachOther(operands.size(), [&](std::size_t i) { visit(operands[i]); });
  }

  void noteType(Instruction type, const Form& form) {
    Narrows& narrows = ids_[type[0]].narrows;
    if (type.op() == Op::TypeInt || type.op() == Op::TypeFloat) {
      const bool isInt = type.op() == Op::TypeInt;
      if (type[1] == 64) use(isInt ? Capability::Int64 : Capability::Float64);
      if (type[1] == 16) narrows = isInt ? Narrow::Int16 : type.wordCount() == 3 ? Narrow::Half : Narrow::Encoded16;
      if (type[1] <= 8) narrows = isInt ? Narrow::Int8 : Narrow::Encoded8;
      present_ |= narrows;
    }
    if (present_.empty()) return;
    forEachId(type, form, [&](Id part) {
      if (part < ids_.size() && definition(part).op() != Op::TypePointer) narrows |= ids_[part].narrows;
    });
    if (type.op() == Op::TypePointer) notePointer(static_cast<StorageClass>(type[1]), narrows);
  }

  void notePointer(StorageClass storage, Narrows narrows) {
    for (const NarrowStorage& row : kNarrowStorage) {
      if (row.storage != storage || !narrows.has(row.scalars) || !declared_.contains(row.capability)) continue;
      use(row.capability);
      stored_ |= row.scalars;
    }
    const auto isStoredHere = [&](Narrow scalar) {
      return std::ranges::any_of(kNarrowStorage, [&](const NarrowStorage& row) {
        return row.storage == storage && row.scalars.has(scalar) && declared_.contains(row.capability);
      });
    };
    for (const Narrow scalar : narrows) {
      if (!isStoredHere(scalar)) computed_ |= scalar;
    }
  }

  // With only a capability for storage, scalars and vectors can be loaded, stored and converted to other widths.
  bool onlyMoves(Instruction instruction) const {
    const auto isPlain = [](Instruction type) {
      return type.op() == Op::TypeInt || type.op() == Op::TypeFloat || type.op() == Op::TypeVector ||
             type.op() == Op::TypePointer;
    };
    switch (instruction.op()) {
      case Op::Variable:
      case Op::AccessChain:
      case Op::ArrayLength: return true;
      case Op::Store: return isPlain(typeOf(instruction[1]));
      case Op::Load:
      case Op::CopyObject:
      case Op::FConvert:
      case Op::SConvert:
      case Op::UConvert: return isPlain(definition(instruction[0]));
      default: return false;
    }
  }

  void noteNarrowOperation(Instruction instruction, const Form& form) {
    if (computed_ == present_ || onlyMoves(instruction)) return;
    if (form.hasType) computed_ |= ids_[instruction[0]].narrows;
    forEachId(instruction, form, [&](Id id) {
      if (id < ids_.size()) computed_ |= ids_[id].narrows | ids_[ids_[id].type].narrows;
    });
  }

  // Even to be declared, a narrow type needs a capability for arithmetic or for some storage.
  void settleNarrowScalars() {
    for (const Narrow scalar : computed_ | (present_ - stored_)) {
      use(kArithmetic[ordinal(scalar)]);
      if (stored_.has(scalar) || declared_.contains(kArithmetic[ordinal(scalar)])) continue;
      for (const NarrowStorage& row : kNarrowStorage) {
        if (row.scalars.has(scalar)) use(row.capability);
      }
    }
  }

  std::span<const Word> module_;
  std::vector<IdFacts> ids_;
  FeatureUses uses_;
  std::set<Capability> declared_;
  std::bitset<0x10000> seenOps_;
  /// By kind, for the values below 64.
  std::array<std::uint64_t, 256> seenEnumerants_{};
  FormReader forms_;
  Id glslSet_ = 0;
  Narrows present_;
  /// Those that some capability for storage is in use for, and those that need more than that.
  Narrows stored_;
  Narrows computed_;
};

}  // namespace

FeatureUses findFeatureUses(std::span<const Word> module) { return UseFinder(module).run(); }

}  // namespace spry::spv

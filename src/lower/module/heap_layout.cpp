#include "lower/module/heap_layout.h"

#include "lower/module/decorations.h"
#include "lower/module/narrow_types.h"
#include "lower/module/types.h"
#include "tree/handles.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;

// A type, with its size and alignment as ids. An array without a length has no size.
struct Measured {
  Id type = 0;
  Id size = 0;
  Id alignment = 0;
};

class HeapLayout {
 public:
  explicit HeapLayout(Context& context) : context_(context), module_(context.module) {}

  // `givenSize` is the descriptor_size that the member states, or 0.
  Measured of(const Type* type, MemoryLayout layout, Word givenSize = 0) {
    Measured& known = known_[{type->index, layout.isRowMajor, givenSize}];
    if (known.type != 0) return known;
    if (!type->has(Trait::Opaque)) return known = data(type, layout);
    if (type->isArray()) return known = array(type, of(type->element, layout, givenSize));
    if (type->isStruct()) return known = structure(type, layout);
    const Id descriptor = descriptorType(context_, type);
    const Id size = givenSize != 0 ? module_.uintConstant(givenSize) : descriptorSize(context_, descriptor);
    return known = {descriptor, size, size};
  }

 private:
  Id compute(Instruction op, Id a, Id b) {
    return module_.constant(Instruction::SpecConstantOp, typeId(context_, uintType()), {word(op), a, b});
  }

  Id larger(Id a, Id b) {
    const Id isFirst =
        module_.constant(Instruction::SpecConstantOp, module_.boolType(), {word(Instruction::UGreaterThan), a, b});
    return module_.constant(Instruction::SpecConstantOp, typeId(context_, uintType()),
                            {word(Instruction::Select), isFirst, a, b});
  }

  // The first multiple of `alignment` that is not inside the member at `offset`.
  Id after(Id offset, Id size, Id alignment) {
    const Id end = compute(Instruction::IAdd, offset, size);
    const Id missing = compute(Instruction::ISub, alignment, compute(Instruction::UMod, end, alignment));
    return compute(Instruction::IAdd, end, compute(Instruction::UMod, missing, alignment));
  }

  Measured data(const Type* type, MemoryLayout layout) {
    const Extent extent = measure(type, layout);
    requireNarrowStorage(context_, type, Storage::ResourceHeap, StorageClass::UniformConstant);
    return {typeId(context_, type, layout), module_.uintConstant(static_cast<Word>(extent.size)),
            module_.uintConstant(extent.alignment)};
  }

  Measured array(const Type* type, Measured element) {
    Measured whole{0, 0, element.alignment};
    if (type->length == 0) {
      whole.type = module_.addGlobal(Instruction::TypeRuntimeArray, 0, {element.type});
    } else {
      const Id length = lengthId(context_, type);
      whole.type = module_.addGlobal(Instruction::TypeArray, 0, {element.type, length});
      whole.size = compute(Instruction::IMul, element.size, length);
    }
    module_.decorate(whole.type, Decoration::ArrayStrideIdEXT, {element.size}, Instruction::DecorateId);
    return whole;
  }

  Measured structure(const Type* type, MemoryLayout layout) {
    const Record& record = *type->record;
    Measured whole;
    Measured last;
    WordList types;
    WordList offsets;
    for (const Member& member : record.members) {
      const NumberMap<Layout>& given = member.qualifiers.layout;
      const Measured part = of(member.type, layout.of(member.qualifiers), given[Layout::DescriptorSize]);
      offsets.push(offsets.empty() || given.has(Layout::Offset)
                       ? module_.uintConstant(given[Layout::Offset])
                       : after(offsets[offsets.size() - 1], last.size, part.alignment));
      types.push(part.type);
      if (!record.isBlock)
        whole.alignment = whole.alignment == 0 ? part.alignment : larger(whole.alignment, part.alignment);
      last = part;
    }
    if (!record.isBlock) whole.size = after(offsets[offsets.size() - 1], last.size, whole.alignment);

    whole.type = module_.addGlobal(Instruction::TypeStruct, 0, types);
    module_.name(whole.type, record.name.text());
    // Only a block may end in an array without a length.
    if (record.members.back().type->isUnsizedArray()) module_.decorate(whole.type, Decoration::Block);
    for (Word i = 0; i < offsets.size(); ++i) {
      const Member& member = record.members[i];
      module_.decorateMember(whole.type, i, Decoration::OffsetIdEXT, {offsets[i]}, Instruction::MemberDecorateIdEXT);
      decorateMatrixLayout(context_, whole.type, i, member.type, layout.of(member.qualifiers));
      if (member.type->innermost()->isOpaque()) decorateMemory(context_, whole.type, i, member.qualifiers.flags);
    }
    return whole;
  }

  Context& context_;
  spv::ModuleBuilder& module_;
  std::map<std::tuple<std::uint32_t, bool, Word>, Measured> known_;
};

}  // namespace

StorageClass bufferClass(const Type* block) {
  return block->record->qualifiers.storage == Storage::Buffer ? StorageClass::StorageBuffer : StorageClass::Uniform;
}

Id descriptorType(Context& context, const Type* resource) {
  const Type* block = resource->is(TypeKind::BufferDescriptor) ? resource->element : resource;
  return block->isBlock() ? context.module.type(Instruction::TypeBufferEXT, {word(bufferClass(block))})
                          : typeId(context, resource);
}

Id descriptorSize(Context& context, Id descriptor) {
  return context.module.constant(Instruction::ConstantSizeOfEXT, typeId(context, uintType()), {descriptor});
}

Id heapBlockType(Context& context, const Type* block) {
  return HeapLayout(context).of(block, layoutOf(block->record->qualifiers)).type;
}

Id untypedPointer(Context& context) {
  return context.module.type(spv::Op::TypeUntypedPointerKHR, {word(StorageClass::UniformConstant)});
}

Id heapId(Context& context, const Variable& variable) {
  const bool holdsSamplers = variable.qualifiers.storage == Storage::SamplerHeap || isSeparateSampler(variable.type);
  Id& known = context.globals.heaps[holdsSamplers ? 1 : 0];
  if (known != 0) return known;
  spv::ModuleBuilder& module = context.module;
  module.require(Capability::DescriptorHeapEXT);
  module.require(Capability::UntypedPointersKHR);
  known = module.addGlobal(spv::Op::UntypedVariableKHR, untypedPointer(context), {word(StorageClass::UniformConstant)});
  module.name(known, holdsSamplers ? "sampler_heap" : "resource_heap");
  module.decorate(known, Decoration::BuiltIn,
                  {word(holdsSamplers ? spv::BuiltIn::SamplerHeapEXT : spv::BuiltIn::ResourceHeapEXT)});
  if (context.atLeast(SpirvVersion::V1_4)) context.globals.interface.push_back(known);
  return known;
}

}  // namespace spry::lower

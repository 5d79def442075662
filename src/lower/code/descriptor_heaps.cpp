#include "lower/code/descriptor_heaps.h"

#include "lower/code/expressions.h"
#include "lower/module/decorations.h"
#include "lower/module/emit.h"
#include "lower/module/heap_layout.h"
#include "lower/module/narrow_types.h"
#include "lower/module/types.h"
#include "lower/module/variables.h"
#include "tree/handles.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;

// A qualified image needs a member to carry its decorations.
bool needsWrapper(const Variable& variable) {
  return !variable.type->innermost()->isBlock() && variable.qualifiers.has(kMemoryFlags);
}

Id arrayViewType(Context& context, const Variable& variable) {
  spv::ModuleBuilder& module = context.module;
  const Type* element = variable.type->element;
  const NumberMap<Layout>& layout = variable.qualifiers.layout;
  const Id descriptor = descriptorType(context, element);
  const Id stride = layout.has(Layout::DescriptorStride) ? module.uintConstant(layout[Layout::DescriptorStride])
                                                         : descriptorSize(context, descriptor);
  const Id array = module.addGlobal(Instruction::TypeRuntimeArray, 0, {descriptor});
  module.decorate(array, Decoration::ArrayStrideIdEXT, {stride}, Instruction::DecorateId);
  if (!needsWrapper(variable)) return array;
  const Id start = module.uintConstant(0);
  const Id wrapper = module.addGlobal(Instruction::TypeStruct, 0, {array});
  module.name(wrapper, format("{}_heap", variable.name));
  module.memberName(wrapper, 0, variable.name.text());
  module.decorate(wrapper, Decoration::Block);
  module.decorateMember(wrapper, 0, Decoration::OffsetIdEXT, {start}, Instruction::MemberDecorateIdEXT);
  decorateMemory(context, wrapper, 0, variable.qualifiers.flags);
  return wrapper;
}

// A `heap_offset` is an index into the heap's bytes.
Id startOf(Context& context, const Variable& variable) {
  const Id heap = heapId(context, variable);
  if (!variable.value) return heap;
  HeapView& view = context.globals.heapViews[variable.index];
  if (view.startBlock == context.code->currentBlock()) return view.start;
  const Id offset = variable.value->isConstant()
                        ? context.module.uintConstant(static_cast<Word>(variable.value->values->bits))
                        : valueOf(context, variable.value);
  const Type* byte = numericType(Scalar::Uint8);
  requireArithmetic(context, byte->scalar);
  const Id bytes = context.module.type(Instruction::TypeRuntimeArray, {typeId(context, byte)}, 1);
  context.module.decorate(bytes, Decoration::ArrayStride, {1});
  view.startBlock = context.code->currentBlock();
  return view.start = emit(context, Instruction::UntypedAccessChainKHR, untypedPointer(context), {bytes, heap, offset});
}

}  // namespace

Place placeOfHeapView(Context& context, const Variable& view) {
  Place place;
  place.base = variableId(context, view);
  place.heap.view = &view;
  Id& type = context.globals.heapViews[view.index].type;
  if (type == 0)
    type = view.qualifiers.isHeapBlock() ? heapBlockType(context, view.type) : arrayViewType(context, view);
  place.reached = type;
  if (needsWrapper(view)) {
    place.indices.push(context.module.intConstant(0));
    place.reached = context.module.partType(type);
  }
  return place;
}

void enterBuffer(Context& context, Place& place, const Expr* block) {
  place.heap.buffer = block;
  place.heap.steps = place.indices.size();
  place.reached = typeId(context, block->type);
}

Id pointerIntoHeap(Context& context, const Place& place) {
  const Variable& view = *place.heap.view;
  WordList operands{context.globals.heapViews[view.index].type, startOf(context, view)};
  operands.append(Words(place.indices.data(), place.heap.buffer ? place.heap.steps : place.indices.size()));
  return emit(context, Instruction::UntypedAccessChainKHR, untypedPointer(context), operands,
              {false, false, place.marks.isNonUniform});
}

Place openBuffer(Context& context, const Place& place) {
  const Type* block = place.heap.buffer->type;
  const Qualifiers& declared = block->record->qualifiers;
  const StorageClass storage = bufferClass(block);
  requireNarrowStorage(context, block, declared.storage, storage);
  const Id descriptor = pointerIntoHeap(context, place);

  Place opened = place;
  opened.heap = {};
  opened.base = emit(context, Instruction::BufferPointerEXT,
                     context.module.pointerType(storage, typeId(context, block)), {descriptor});
  opened.indices.clear();
  opened.indices.append(Words(place.indices.data() + place.heap.steps, place.indices.size() - place.heap.steps));
  // The members carry the rest of what the block's declaration says.
  const Flags onDescriptor = place.heap.buffer->op == Op::Dereference ? accessFlags(place.heap.buffer) : Flags{};
  constexpr Flags kAccess{Flag::ReadOnly, Flag::WriteOnly};
  const Flags flags = onDescriptor | (declared.flags & kAccess);
  decorateMemory(context, opened.base, std::nullopt, storage == StorageClass::Uniform ? flags - kAccess : flags);
  return opened;
}

}  // namespace spry::lower

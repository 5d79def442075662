#include "front/glsl/interface/heap_rules.h"

#include <bit>

#include "front/glsl/interface/image_formats.h"
#include "sema/lvalue.h"
#include "tree/handles.h"

namespace spry::glsl {
namespace {

bool isResource(const Type* type) {
  if (type->isImage()) return type->image.kind != ImageKind::Combined;
  return type->is(TypeKind::BufferDescriptor) || type == handleType(Handle::AccelerationStructure) ||
         type->isFamily(Family::Tensor);
}

// The first opaque type in `type` that the heap cannot hold, or null.
const Type* findMisfit(const Type* type, Storage heap) {
  const Type* base = type->innermost();
  if (!base->has(Trait::Opaque)) return nullptr;
  if (!base->isStruct())
    return (heap == Storage::SamplerHeap ? isSeparateSampler(base) : isResource(base)) ? nullptr : base;
  for (const Member& member : base->record->members) {
    if (const Type* misfit = findMisfit(member.type, heap)) return misfit;
  }
  return nullptr;
}

// Whether the value is the same whenever it is read.
bool isSettled(const Expr* expr) {
  if (expr->isConstantOrSpecialized()) return true;
  if (expr->has(Property::HasEffects)) return false;
  const Storage storage = storageOf(expr);
  const bool isReadOnly = storage == Storage::Uniform || storage == Storage::Input || isInHeap(expr) ||
                          (storage == Storage::Buffer && accessFlags(expr).has(Flag::ReadOnly));
  if (!isReadOnly) return false;
  for (; isAccess(expr->op); expr = expr->operand()) {
    if (expr->op == Op::Index && !isSettled(expr->operand(1))) return false;
  }
  return expr->op == Op::Variable || isSettled(expr->operand());
}

void checkHeapArray(Context& context, const Variable& variable, Subject at) {
  const NumberMap<Layout>& layout = variable.qualifiers.layout;
  const Type* element = variable.type->element;
  if (!variable.qualifiers.has(Flag::DescriptorHeap)) return context.report(at, Problem::StrideWithoutHeap);
  if (!variable.qualifiers.isUniformOrBuffer() || !variable.type->isArray() ||
      !(element->isBlock() || element->isOpaque())) {
    return context.report(at, Problem::HeapViewNotArray);
  }
  if (element->isImage() && element->image.kind == ImageKind::Combined)
    context.report(at, Problem::CombinedSamplerInHeap, element);
  if (layout.has({Layout::Set, Layout::Binding})) context.report(at, Problem::HeapViewWithBinding);
  if (!std::has_single_bit(layout.valueOr(Layout::DescriptorStride, 1)))
    context.report(at, Problem::DescriptorStrideNotPower);
  context.language.pragmas |= Pragma::UseStorageBuffer;
}

void checkHeapBlock(Context& context, const Variable& variable, Subject at) {
  if (!variable.type->isBlock())
    return context.report(at, Problem::HeapBlockArray, keywordOf(variable.qualifiers.storage));
  if (variable.qualifiers.packing != Packing::Scalar) context.report(at, Problem::HeapBlockLayout);
}

}  // namespace

Expr* checkHeapOffset(Context& context, Expr* offset, Subject at) {
  if (offset->isError()) return nullptr;
  if (!offset->type->isIntegerScalar() || bitsOf(offset->type->scalar) > 32 ||
      (offset->isConstant() && offset->values->integer() < 0)) {
    context.report(at, Problem::HeapOffsetType);
  } else if (!isSettled(offset)) {
    context.report(at, Problem::HeapOffsetWritable);
  } else {
    return bitsOf(offset->type->scalar) < 32 ? context.build.convert(offset, Scalar::Uint) : offset;
  }
  return nullptr;
}

void checkHeapMember(Context& context, Member& member, const Qualifiers& block) {
  const Subject at = member.subject();
  const Type* base = member.type->innermost();
  Qualifiers& qualifiers = member.qualifiers;
  if (const Type* misfit = findMisfit(base, block.storage))
    context.report(at, Problem::HeapBlockMemberType, keywordOf(block.storage), misfit);
  if (base->isImage()) requireReadableFormat(context, member, at);
  // A descriptor may repeat what kind of buffer it is for.
  if (base->is(TypeKind::BufferDescriptor) && qualifiers.storage == base->record->qualifiers.storage)
    qualifiers.storage = Storage::None;
  if (qualifiers.layout.has(Layout::Align)) context.report(at, Problem::AlignInHeapBlock);
  if (qualifiers.layout.has(Layout::DescriptorSize) && qualifiers.layout[Layout::DescriptorSize] == 0)
    context.report(at, Problem::DescriptorSizeZero);
}

void checkHeapView(Context& context, const Variable& variable, Subject at) {
  const Qualifiers& qualifiers = variable.qualifiers;
  if (qualifiers.has(Flag::DescriptorHeap) || qualifiers.layout.has(Layout::DescriptorStride))
    checkHeapArray(context, variable, at);
  if (qualifiers.isHeapBlock()) checkHeapBlock(context, variable, at);
}

bool isInHeap(const Expr* expr) {
  const Variable* root = rootVariable(expr);
  return root && (root->qualifiers.isHeapBlock() ||
                  (root->qualifiers.has(Flag::DescriptorHeap) && !root->type->innermost()->isBlock()));
}

}  // namespace spry::glsl

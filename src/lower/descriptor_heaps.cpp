#include "lower/descriptor_heaps.h"

#include "lower/decorations.h"
#include "lower/emit.h"
#include "lower/expressions.h"
#include "lower/narrow_types.h"
#include "lower/types.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;

Id untypedPointer(Context& context) {
  return context.module.type(Instruction::TypeUntypedPointerKHR, {word(StorageClass::UniformConstant)});
}

StorageClass bufferClass(const Variable& variable) {
  return variable.qualifiers.storage == Storage::Buffer ? StorageClass::StorageBuffer : StorageClass::Uniform;
}

// A qualified image needs a member to carry its decorations.
bool needsWrapper(const Variable& variable) {
  return !variable.type->element->isBlock() && variable.qualifiers.has(kMemoryFlags);
}

// The type that the heap is viewed as.
Id viewType(Context& context, const Variable& variable) {
  Id& known = context.heapViews[variable.index];
  if (known != 0) return known;
  spv::ModuleBuilder& module = context.module;
  const Type* element = variable.type->element;
  const NumberMap<Layout>& layout = variable.qualifiers.layout;
  const Id descriptor = element->isBlock() ? module.type(Instruction::TypeBufferEXT, {word(bufferClass(variable))})
                                           : typeId(context, element);
  const Id stride = layout.has(Layout::DescriptorStride)
                        ? module.uintConstant(layout[Layout::DescriptorStride])
                        : module.constant(Instruction::ConstantSizeOfEXT, typeId(context, uintType()), {descriptor});
  const Id array = module.addGlobal(Instruction::TypeRuntimeArray, 0, {descriptor});
  module.decorate(array, Decoration::ArrayStrideIdEXT, {stride}, Instruction::DecorateId);
  if (!needsWrapper(variable)) return known = array;
  const Id start = module.uintConstant(0);
  known = module.addGlobal(Instruction::TypeStruct, 0, {array});
  module.name(known, format("{}_heap", variable.name));
  module.memberName(known, 0, variable.name.text());
  module.decorate(known, Decoration::Block);
  module.decorateMember(known, 0, Decoration::OffsetIdEXT, {start}, Instruction::MemberDecorateIdEXT);
  decorateMemory(context, known, 0, variable.qualifiers.flags);
  return known;
}

}  // namespace

Id heapId(Context& context, const Variable& variable) {
  const Type* element = variable.type->innermost();
  const bool holdsSamplers = element->is(TypeKind::Handle) && element->handle <= Handle::ShadowSampler;
  Id& known = context.heaps[holdsSamplers ? 1 : 0];
  if (known != 0) return known;
  spv::ModuleBuilder& module = context.module;
  module.require(Capability::DescriptorHeapEXT);
  module.require(Capability::UntypedPointersKHR);
  known =
      module.addGlobal(Instruction::UntypedVariableKHR, untypedPointer(context), {word(StorageClass::UniformConstant)});
  module.name(known, holdsSamplers ? "sampler_heap" : "resource_heap");
  module.decorate(known, Decoration::BuiltIn,
                  {word(holdsSamplers ? spv::BuiltIn::SamplerHeapEXT : spv::BuiltIn::ResourceHeapEXT)});
  if (context.atLeast(SpirvVersion::V1_4)) context.interface.push_back(known);
  return known;
}

Id descriptorPointer(Context& context, const Expr* element) {
  const Variable& variable = *element->operand()->variable;
  const Expr* index = element->operand(1);
  const Id heap = heapId(context, variable);
  WordList operands{viewType(context, variable), heap};
  if (needsWrapper(variable)) operands.push(context.module.intConstant(0));
  operands.push(index->isConstant() ? context.module.intConstant(static_cast<Word>(index->values->bits))
                                    : valueOf(context, index));
  return emit(context, Instruction::UntypedAccessChainKHR, untypedPointer(context), operands,
              {false, false, element->has(Property::NonUniform)});
}

Id openDescriptor(Context& context, const Expr* element) {
  const Variable& variable = *element->operand()->variable;
  const Id descriptor = descriptorPointer(context, element);
  const Id type = typeId(context, element->type);
  if (!element->type->isBlock()) return emit(context, Instruction::Load, type, {descriptor}, marksOf(element));
  requireNarrowStorage(context, element->type, variable.qualifiers.storage, bufferClass(variable));
  const Id block = emit(context, Instruction::BufferPointerEXT, context.module.pointerType(bufferClass(variable), type),
                        {descriptor});
  decorateMemory(context, block, std::nullopt, variable.qualifiers.flags & Flags{Flag::ReadOnly, Flag::WriteOnly});
  return block;
}

}  // namespace spry::lower

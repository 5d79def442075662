// What can be said of a resource only when all its uses are known.
#include "front/common/buffer_layout.h"
#include "front/hlsl/resources/heaps.h"
#include "front/hlsl/resources/registers.h"
#include "front/hlsl/resources/resources.h"
#include "front/hlsl/values/inline_spirv.h"
#include "spry/options.h"

namespace spry::hlsl {
namespace {

// A resource that is copied must keep the type of the variables that it is copied to.
void settleResource(Context& context, Variable& variable, const ResourceUse& use) {
  const Type* base = variable.type->innermost();
  if (use.counter && context.options.hlsl.functionality1 && (use.usesCounter || context.resources.usesCounterOfCopy))
    nameCounter(context, variable, *use.counter);
  if (use.directUses < use.mentions) return;
  if (use.comparesDepth) {
    ImageShape shape = base->image;
    shape.isShadow = true;
    variable.type = context.factory.withInnermost(variable.type, context.factory.reshaped(base, shape));
  }
  if (kindOf(base) == Kind::BufferBlock && variable.qualifiers.has(Flag::Coherent)) {
    base->record->members = context.arena.copy(base->record->members);
    base->record->members[0].qualifiers.flags |= Flag::Coherent;
  }
}

// The optimizer then finds each lookup that puts the two together, and uses the one descriptor for it.
void combineWithSampler(Context& context, Variable& texture) {
  const Type* base = texture.type->innermost();
  ImageShape shape = base->image;
  shape.kind = ImageKind::Combined;
  texture.type = context.factory.withInnermost(texture.type, context.factory.reshaped(base, shape));
}

void checkLayouts(Context& context) {
  for (const Variable* global : context.unit.globals) {
    const Type* base = global->type->innermost();
    if (base->isBlock()) checkBufferLayout(context, *base->record, global->subject(), global);
  }
  for (const Record* block : context.factory.pointerBlocks()) {
    const Record* pointee = block->members[0].type->innermost()->record;
    checkBufferLayout(context, *block, {pointee ? pointee->location : Location::None, block->name.text()}, nullptr);
  }
}

void dropCountersOfCopies(Context& context) {
  for (Record* pair : context.factory.counterPairs()) pair->members = pair->members.first(1);
  for (Expr* pair : context.resources.counterPairs) pair->operandCount = 1;
}

}  // namespace

void finishResources(Context& context) {
  if (context.resources.globalBlock)
    closeBlock(context, {context.resources.globalBlock, context.resources.globalBlockType});
  settleStagedMembers(context);
  for (Variable* global : context.unit.globals) {
    const auto use = context.resources.uses.find(global);
    if (use == context.resources.uses.end()) continue;
    settleResource(context, *global, use->second);
    if (use->second.isCombined) combineWithSampler(context, *global);
  }
  checkLayouts(context);
  if (!context.resources.usesCounterOfCopy) dropCountersOfCopies(context);
  settleStagedResources(context);
  placeHeaps(context);
}

}  // namespace spry::hlsl

// What can be said of a resource only when all its uses are known.
#include <algorithm>
#include <iterator>
#include "front/common/buffer_layout.h"
#include "front/hlsl/resources/heaps.h"
#include "front/hlsl/resources/numbering.h"
#include "front/hlsl/resources/registers.h"
#include "front/hlsl/resources/resources.h"
#include "front/hlsl/values/inline_spirv.h"
#include "spry/options.h"
#include "tree/block_layout.h"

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

// They follow the member that has the highest offset.
void appendUnplacedGlobals(Record& block) {
  const auto isPlaced = [](const Member& member) { return member.qualifiers.layout.has(Layout::Offset); };
  const auto rank = [&](const Member& member) {
    return std::pair(isPlaced(member), member.qualifiers.layout[Layout::Offset]);
  };
  if (std::ranges::none_of(block.members, isPlaced)) return;
  std::vector<Member> ordered{std::ranges::max(block.members, {}, rank)};
  std::ranges::remove_copy_if(block.members, std::back_inserter(ordered), isPlaced);
  Record tail = block;
  tail.members = ordered;
  const std::vector<std::uint64_t> offsets = memberOffsets(tail, layoutOf(block.qualifiers));
  auto offset = offsets.begin();
  for (Member& member : block.members) {
    if (!isPlaced(member))
      member.qualifiers.layout.set(Layout::Offset,
                                   static_cast<std::uint32_t>(std::min<std::uint64_t>(*++offset, UINT32_MAX)));
  }
}

void checkPushConstants(Context& context) {
  bool hasOne = false;
  for (const Variable* global : context.unit.globals) {
    if (global->qualifiers.has(Flag::PushConstant) && std::exchange(hasOne, true) &&
        !context.options.hlsl.allEntryPoints)
      context.report(global->subject(), Problem::SecondPushConstant);
  }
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
  if (context.resources.globalBlock && context.dialect.layout.appendsGlobals)
    appendUnplacedGlobals(*context.resources.globalBlockType->record);
  for (Variable* global : context.unit.globals) {
    const auto use = context.resources.uses.find(global);
    if (use == context.resources.uses.end()) continue;
    settleResource(context, *global, use->second);
    if (use->second.isCombined) combineWithSampler(context, *global);
  }
  checkLayouts(context);
  if (!context.resources.usesCounterOfCopy) dropCountersOfCopies(context);
  if (context.dialect.declarations.areStrict) checkPushConstants(context);
  if (context.dialect.resources.areNumberedAsDeclared) return numberResources(context);
  settleStagedResources(context);
  placeHeaps(context);
}

}  // namespace spry::hlsl

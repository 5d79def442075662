#include "front/hlsl/resources/registers.h"

#include <algorithm>
#include <unordered_map>

#include "front/hlsl/resources/resources.h"
#include "sema/separator.h"
#include "spry/options.h"

namespace spry::hlsl {
namespace {

bool hasProfile(const Register& given) { return given.stages != StageSet::all(); }

Placement placementIn(Stage stage, const Context& context, const Specifiers& specifiers, const Declarator& declarator) {
  const Attribute* binding = specifiers.attributes.find(Attr::Binding);
  const Attribute* set = specifiers.attributes.find(Attr::Set);
  if (binding) return {binding->number(), set ? set->number() : binding->number(1)};
  const Register given = registerFor(declarator.registers, stage);
  if (set) return {given.placement.binding, set->number()};
  for (const ResourceBinding& chosen : context.options.bindings.resources) {
    if (chosen.name == given.name.text() && chosen.stage.value_or(stage) == stage) return {chosen.binding, chosen.set};
  }
  return given.placement;
}

// One placement for each stage, or one for all if they agree.
template <class PlacementIn>
std::vector<Placement> byStage(bool mayDiffer, PlacementIn placementIn) {
  std::vector<Placement> all(mayDiffer ? kStageCount : 1);
  for (std::size_t stage = 0; stage < all.size(); ++stage) all[stage] = placementIn(static_cast<Stage>(stage));
  if (std::ranges::all_of(all, [&](const Placement& each) { return each == all.front(); })) all.resize(1);
  return all;
}

void applyNowOrLater(Context& context, Variable& variable, std::optional<std::uint32_t> member,
                     std::span<const Placement> placements) {
  if (placements.size() > 1) {
    context.stageUses.registers.push_back({&variable, member, {}});
    std::ranges::copy(placements, context.stageUses.registers.back().byStage.begin());
  } else if (!member) {
    applyPlacement(variable, placements[0]);
  } else if (const std::optional<std::uint32_t> row = placements[0].binding) {
    variable.type->record->members[*member].qualifiers.layout.set(Layout::Offset, *row * 16);
  }
}

bool isDisputed(const StagedRegister& staged, StageSet stages) {
  bool differs = false;
  for (const Stage stage : stages) differs |= staged.byStage[ordinal(stage)] != staged.byStage[ordinal(stages.first())];
  return differs;
}

void applyUndisputed(Context& context, const StagedRegister& staged) {
  applyNowOrLater(context, *staged.variable, staged.member, {&staged.byStage[ordinal(context.unit.entry().stage)], 1});
}

}  // namespace

Placer::Placer(Context& context, const Specifiers& specifiers, const Declarator& declarator)
    : context_(context),
      claim_{{}, specifiers.attributes, declarator.registers},
      placements_(
          byStage(std::ranges::any_of(declarator.registers, hasProfile) || !context.options.bindings.resources.empty(),
                  [&](Stage stage) { return placementIn(stage, context, specifiers, declarator); })) {}

void Placer::place(Variable& resource) {
  if (resource.qualifiers.has(kSpecialBlocks)) return;
  if (context_.dialect.resources.areNumberedAsDeclared) {
    std::vector<BindingClaim>& claims = context_.resources.claims;
    if (!claimIndex_) {
      claimIndex_ = claims.size();
      claims.push_back(claim_);
    }
    return claims[*claimIndex_].resources.push_back(&resource);
  }
  applyNowOrLater(context_, resource, std::nullopt, placements_);
  for (Placement& placement : placements_) {
    if (placement.binding) ++*placement.binding;
  }
}

void Placer::placeCounter(Variable& counter, std::optional<std::uint32_t> binding) {
  if (context_.dialect.resources.areNumberedAsDeclared) return;
  std::vector<Placement> own = placements_;
  for (Placement& placement : own) placement.binding = binding;
  applyNowOrLater(context_, counter, std::nullopt, own);
}

bool Placer::hasBinding() const {
  return std::ranges::any_of(placements_, [](const Placement& placement) { return placement.binding.has_value(); });
}

Register registerFor(const ArenaList<Register>& registers, Stage stage) {
  const bool hasOwn = std::ranges::any_of(
      registers, [&](const Register& given) { return hasProfile(given) && given.stages.has(stage); });
  Register merged;
  for (const Register& given : registers) {
    if (!given.stages.has(stage) || hasProfile(given) != hasOwn) continue;
    if (given.name) merged.name = given.name;
    if (given.placement.binding) merged.placement.binding = given.placement.binding;
    if (given.placement.set) merged.placement.set = given.placement.set;
  }
  return merged;
}

void applyPlacement(Variable& resource, Placement placement) {
  if (placement.binding) resource.qualifiers.layout.set(Layout::Binding, *placement.binding);
  if (placement.set) resource.qualifiers.layout.set(Layout::Set, *placement.set);
}

void placeMember(Context& context, Variable& block, const Declarator& declarator) {
  if (declarator.offset || declarator.registers.empty()) return;
  if (context.dialect.layout.appendsGlobals && &block != context.resources.globalBlock) return;
  const auto rowIn = [&](Stage stage) {
    const Register given = registerFor(declarator.registers, stage);
    return Placement{given.name.text().starts_with('c') ? given.placement.binding : std::nullopt, std::nullopt};
  };
  applyNowOrLater(context, block, block.type->partCount() - 1,
                  byStage(std::ranges::any_of(declarator.registers, hasProfile), rowIn));
}

void settleStagedMembers(Context& context) {
  const StageSet stages = context.unit.stages();
  for (const StagedRegister& staged : context.stageUses.registers) {
    if (!staged.member) continue;
    if (isDisputed(staged, stages))
      context.report(staged.variable->type->record->members[*staged.member].subject(), Problem::MemberRegistersDiffer);
    applyUndisputed(context, staged);
  }
}

void settleStagedResources(Context& context) {
  const StageSet stages = context.unit.stages();
  std::vector<Variable*> disputed;
  std::unordered_map<const Variable*, const StagedRegister*> registers;
  for (const StagedRegister& staged : context.stageUses.registers) {
    if (staged.member) continue;
    isDisputed(staged, stages) ? disputed.push_back(staged.variable) : applyUndisputed(context, staged);
    registers[staged.variable] = &staged;
  }
  if (disputed.empty()) return;
  Separator separator(context.unit, context.tree, context.arena, context.diagnostics);
  for (const auto& [original, own, stage] : separator.splitByStage(disputed))
    applyPlacement(*own, registers[original]->byStage[ordinal(stage)]);
}

}  // namespace spry::hlsl

#include "front/hlsl/entry/entry_points.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <unordered_set>
#include <utility>

#include "front/hlsl/entry/mesh.h"
#include "front/hlsl/entry/rays.h"
#include "front/hlsl/entry/selection.h"
#include "front/hlsl/entry/stage_modes.h"
#include "front/hlsl/entry/wrapper.h"
#include "spirv/grammar.h"
#include "spry/options.h"

namespace spry::hlsl {
namespace {

constexpr StageSet kMeshStages{Stage::Task, Stage::Mesh};

void listEntryPoints(Unit& unit, std::span<const Selected> selected) {
  if (selected.empty()) return;
  unit.entryPoints.clear();
  for (const Selected& each : selected) unit.entryPoints.emplace_back(unit, each.stage).name = each.name;
  unit.language.stage = unit.entry().stage;
}

// No entry point runs before them, so the statics that they use must have their values from the start.
void listExports(Context& context) {
  Unit& unit = context.unit;
  std::ranges::copy_if(unit.functions, std::back_inserter(unit.exports), &Function::isExported);
  if (unit.exports.empty()) return;
  unit.flaws.push_back({Invalidity::ForClient, unit.exports.front()->subject(), {Problem::ExportsForVulkan, {}}});
  const std::vector<Variable*> used = findGlobalsIn(Reach({&unit.entry(), 1}, context.tree, true).functions);
  for (const Stmt* stmt = unit.initializers.first; stmt; stmt = stmt->next) {
    if (!std::ranges::binary_search(used, stmt->variable->index, {}, &Variable::index)) continue;
    Expr* value = stmt->expr->operand(1);
    value->isConstant() ? void(stmt->variable->value = value)
                        : context.report(stmt->variable->subject(), Problem::ExportNeedsInitializer);
  }
}

// What the stages imply, with or without a function.
void applyStages(Context& context) {
  Unit& unit = context.unit;
  const StageSet stages = unit.stages();
  // Of the two sets of instructions for these stages, lowering takes the one whose extension is enabled.
  if (stages.has(kMeshStages)) unit.language.setBehavior(Extension::EXT_mesh_shader, ExtensionBehavior::Enable);
  if (stages.has(kRayStages) && usesNvRays(context))
    unit.language.setBehavior(Extension::NV_ray_tracing, ExtensionBehavior::Enable);
  for (EntryPoint& entry : unit.entryPoints) {
    if (entry.stage == Stage::Fragment)
      entry.modes.set(Mode::OriginUpperLeft, spv::word(spv::ExecutionMode::OriginUpperLeft));
    if (context.stageUses.cullsPrimitives) entry.modes.set(Mode::PrimitiveCulling, 1);
  }
  // The other stages cannot even declare these.
  for (Variable* global : unit.globals) {
    if (global->qualifiers.storage == Storage::Shared) global->isImplicit = !stages.has(kWorkgroupStages);
    if (global->qualifiers.has(Flag::ShaderRecord)) global->isImplicit = !stages.has(kRayStages);
  }
}

// As a function, the initializers are shared or copied like any other code.
Function* outlineInitializers(Context& context) {
  Unit& unit = context.unit;
  if (!unit.hasSeveralEntryPoints() || !unit.initializers.first) return nullptr;
  Function* function = context.defineHelper({unit.initializers.first->location, "initialize"}, {});
  function->body->body = std::exchange(unit.initializers, {}).first;
  function->calls = std::exchange(unit.initializerCalls, {});
  function->hasPlainFlow = true;
  return function;
}

// By function index. Being an entry point is one use.
std::vector<std::uint32_t> countUses(const Context& context, std::span<const Selected> selected) {
  std::vector<std::uint32_t> uses(context.tree.functionCount());
  for (const Selected& each : selected) ++uses[each.routine->function->index];
  for (const Function::Call& call : context.unit.initializerCalls) ++uses[call.callee->index];
  for (const Function* function : context.unit.functions) {
    for (const Function::Call& call : function->calls) ++uses[call.callee->index];
  }
  return uses;
}

// The wrappers have taken the names.
void renameWrapped(Context& context, std::span<const Selected> selected) {
  std::unordered_set<const Function*> renamed;
  for (const Selected& each : selected) {
    Function& function = *each.routine->function;
    if (renamed.insert(&function).second) function.name = context.names.intern(format("@{}", function.name));
  }
}

}  // namespace

std::vector<Interface> defineEntryPoints(Context& context) {
  Unit& unit = context.unit;
  const int errorsBefore = context.diagnostics.errorCount();
  listExports(context);
  const std::vector<Selected> selected = selectEntryPoints(context);
  listEntryPoints(unit, selected);
  context.diagnostics.enterStage(unit.entry().stage);
  applyStages(context);
  if (context.options.linkage == Linkage::Library || (selected.empty() && !unit.exports.empty()))
    return {{context, unit.entry()}};
  if (selected.empty()) return {};
  Function* initializer = outlineInitializers(context);
  const std::vector<std::uint32_t> uses = countUses(context, selected);
  std::vector<Interface> interfaces;
  for (EntryPoint& entry : unit.entryPoints) {
    Routine& routine = *selected[entry.position()].routine;
    if (kMeshStages.has(entry.stage) || (kRayStages.has(entry.stage) && !usesNvRays(context)))
      context.needSpirv(SpirvVersion::V1_4, routine.function->subject());
    applyEntryAttributes(context, entry, routine);
    interfaces.push_back({context, entry});
    wrapEntryPoint(interfaces.back(), routine, initializer, uses[routine.function->index] > 1);
    addReachedModes(context, entry);
    checkModes(context, entry, routine);
    if (entry.stage == Stage::Mesh) checkMeshOutputs(interfaces.back());
  }
  renameWrapped(context, selected);
  if (context.diagnostics.errorCount() == errorsBefore) checkStageNeeds(context);
  return interfaces;
}

}  // namespace spry::hlsl

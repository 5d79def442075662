#include "link/link.h"

#include <algorithm>

#include "link/common/call_graph.h"
#include "link/common/stage_io.h"
#include "link/interface/binding_mapper.h"
#include "link/interface/device_limits.h"
#include "link/interface/flaws.h"
#include "link/interface/location_mapper.h"
#include "link/interface/shared_bindings.h"
#include "link/interface/stage_matching.h"
#include "link/interface/stage_rules.h"
#include "link/merge/array_lengths.h"
#include "link/merge/merge_units.h"
#include "link/merge/relaxed_vulkan.h"
#include "link/merge/resource_arrays.h"
#include "sema/mesh_counts.h"

namespace spry {
namespace link {
namespace {

void checkProfiles(const Context& context, std::span<Unit* const> units) {
  const Unit& first = *units.front();
  for (const Unit* unit : units) {
    const Subject at{unit->location, "#version"};
    if (unit->language.isEs() != first.language.isEs()) return context.report(*unit, at, Problem::EsWithDesktop);
    if (unit->language.isEs() && (unit->language.version.number == 100) != (first.language.version.number == 100))
      return context.report(*unit, at, Problem::Es100WithLater);
  }
}

void checkEntryPoints(const Context& context, const Unit& unit, std::size_t sourceCount) {
  if (!unit.hasSeveralEntryPoints()) return;
  const LinkOptions& link = context.options.link;
  if (sourceCount > 1) {
    context.report(unit, {unit.location, ""}, Problem::LinksSeveralEntryPoints);
  } else if ((link.validateIo || link.dropUnreadOutputs) && !isOnePipeline(unit)) {
    context.report(unit, {unit.location, ""}, Problem::SeveralPipelines);
  }
}

std::vector<Unit*> mergeStages(const Context& context, std::span<Unit* const> units) {
  std::vector<Unit*> stages;
  for (std::size_t stage = 0; stage < kStageCount; ++stage) {
    std::vector<Unit*> parts;
    std::copy_if(units.begin(), units.end(), std::back_inserter(parts),
                 [&](const Unit* unit) { return ordinal(unit->entry().stage) == stage; });
    if (parts.size() > 1) {
      mergeUnits(context, parts);
      checkMeshCounts(parts.front()->entry(), parts.front()->functions, context.workspace.diagnostics);
    }
    if (!parts.empty()) stages.push_back(parts.front());
  }
  return stages;
}

// Each step may rely on the ones before it having had no error.
void linkStages(const Context& context, Stages stages) {
  if (stages.size() > 1) matchStages(context, stages);
  for (const Unit* stage : stages) settleLengths(*stage);
  if (context.options.relaxedVulkan.enabled && !context.hasErrors()) applyRelaxedRules(context, stages);
  for (Unit* stage : stages) {
    for (EntryPoint& entry : stage->entryPoints) checkStage(context, entry);
    checkCalls(context, *stage);
    for (const EntryPoint& entry : stage->entryPoints) {
      if (!context.hasErrors()) settleIncomingRayData(context, entry);
    }
  }
}

}  // namespace
}  // namespace link

std::vector<Unit*> linkProgram(std::span<Unit* const> units, const Options& options, Workspace& workspace, Tree& tree) {
  const link::Context context{options, workspace, tree};
  if (units.empty()) return {};
  link::checkProfiles(context, units);
  for (const Unit* unit : units) link::checkEntryPoints(context, *unit, units.size());
  if (context.hasErrors()) return {};
  std::vector<Unit*> stages = link::mergeStages(context, units);
  if (context.hasErrors()) return {};
  link::linkStages(context, stages);
  return stages;
}

void placeInterface(std::span<Unit* const> stages, const Options& options, Workspace& workspace, Tree& tree) {
  const link::Context context{options, workspace, tree};
  link::mapBindings(context, stages);
  if (options.bindings.autoLocations) link::mapLocations(context, stages);
  if (options.link.validateIo) link::checkInputsAreFed(context, stages);
  if (options.link.dropUnreadOutputs) link::dropUnreadIo(context, stages);
  for (const EntryPoint* entry : entryPointsOf(stages)) link::checkDeviceLimits(context, *entry);
}

void prepareForTarget(Unit& stage, const Options& options, Workspace& workspace, Tree& tree) {
  const link::Context context{options, workspace, tree};
  link::reportFlaws(context, stage);
  link::flattenResourceArrays(context, stage);
}

void checkBindings(const Unit& stage, std::span<const std::uint32_t> module, const Options& options,
                   Workspace& workspace, Tree& tree) {
  link::checkSharedBindings({options, workspace, tree}, stage, module);
}

}  // namespace spry

#include "link/interface/flaws.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "link/common/call_graph.h"

namespace spry::link {

void reportFlaws(const Context& context, const Unit& unit) {
  if (unit.flaws.empty()) return;
  const std::unordered_set<const Function*> kept(unit.functions.begin(), unit.functions.end());
  const std::vector<bool> isLive = findLiveVariables(context, unit.entryPoints, Branches::All);
  const OptimizerOptions& optimizer = unit.options->optimizer;
  const bool dropsUnused = unit.language.dialect.resources.areValues && optimizer.goal != Optimization::None &&
                           !optimizer.keepUnusedBindings;
  std::set<std::pair<Location, std::string_view>> reported;
  for (const Flaw& flaw : unit.flaws) {
    if (flaw.function && !kept.contains(flaw.function)) continue;
    if (flaw.resource && dropsUnused && !isLive[flaw.resource->index]) continue;
    if (reported.emplace(flaw.at.location, flaw.message.text).second)
      context.reportInvalid(unit, flaw.invalidity, flaw.at, flaw.message);
  }
}

void settleIncomingRayData(const Context& context, const EntryPoint& entry) {
  if (!kRayStages.has(entry.stage) || !entry.unit->language.makesSpirv() || !entry.function) return;
  for (const Variable* global : entry.globals()) {
    if (global->qualifiers.storage != Storage::Input || !global->isUsed || isBuiltin(*global) ||
        global->qualifiers.spirv)
      continue;
    context.invalid(entry, Invalidity::ForPipeline, subjectOf(*global), Problem::RayInputNeverFed);
  }
  for (const Storage storage : {Storage::IncomingRayPayload, Storage::IncomingCallableData, Storage::HitAttribute}) {
    std::vector<Variable*> all;
    std::ranges::copy_if(entry.globals(), std::back_inserter(all),
                         [&](const Variable* global) { return global->qualifiers.storage == storage; });
    if (all.size() < 2) continue;
    const std::vector<bool> isLive = findLiveVariables(context, {&entry, 1}, Branches::All);
    const auto unused = std::stable_partition(all.begin(), all.end(), [&](const Variable* variable) {
      return context.options.keepUncalled ? variable->isUsed : isLive[variable->index];
    });
    if (unused - all.begin() < 2) {
      for (auto other = all.begin() + 1; other != all.end(); ++other) (*other)->isImplicit = true;
      continue;
    }
    context.invalid(entry, Invalidity::ForClient, subjectOf(*all[1]), Problem::SecondOfItsKind);
    context.noteOther(all[0]->location);
  }
}

}  // namespace spry::link

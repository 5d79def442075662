#include "tree/unit.h"

#include <algorithm>

namespace spry {

std::size_t EntryPoint::position() const { return static_cast<std::size_t>(this - unit->entryPoints.data()); }

std::span<Function* const> EntryPoint::roots() const {
  if (function) return {&function, 1};
  return unit->exports.empty() ? unit->functions : unit->exports;
}

std::span<Variable* const> EntryPoint::globals() const {
  return unit->hasSeveralEntryPoints() ? interface : unit->globals;
}

StageSet Unit::stages() const {
  StageSet all;
  for (const EntryPoint& each : entryPoints) all |= each.stage;
  return all;
}

std::vector<const EntryPoint*> entryPointsOf(std::span<Unit* const> units) {
  std::vector<const EntryPoint*> all;
  for (const Unit* unit : units) {
    for (const EntryPoint& entry : unit->entryPoints) all.push_back(&entry);
  }
  if (all.size() > 1) std::ranges::stable_sort(all, {}, &EntryPoint::stage);
  return all;
}

const Variable* findByLocation(const Unit& unit, EnumSet<Storage> storages, std::uint64_t location) {
  for (const Variable* global : unit.globals) {
    const Qualifiers& qualifiers = global->qualifiers;
    if (storages.has(qualifiers.storage) && qualifiers.layout.has(Layout::Location) &&
        qualifiers.layout[Layout::Location] == location)
      return global;
  }
  return nullptr;
}

}  // namespace spry

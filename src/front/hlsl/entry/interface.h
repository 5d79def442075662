#pragma once

#include <set>
#include <tuple>
#include <vector>

#include "front/hlsl/context.h"
#include "spry/options.h"
#include "tree/reach.h"

namespace spry::hlsl {

/// One entry point while its inputs and outputs are declared, and then bound to the code.
struct Interface {
  Context& context;
  EntryPoint& entry;
  /// Its variables only stand in for real ones. So they stay out of the unit, and their faults are left to those.
  bool isStandIn = false;
  /// The inputs and outputs that wait for a location.
  std::vector<Variable*> unplaced{};
  std::vector<IoNode*> distances{};
  /// The semantics that are taken, with their storage, their stream, and whether they are a patch's.
  std::set<std::tuple<std::string_view, std::uint32_t, Storage, std::uint32_t, bool>> semantics{};
  /// By whether they are inputs: whether any has a `[[vk::location]]`.
  std::array<bool, 2> namesLocations{};
  /// In the order of their stream numbers.
  std::vector<OutputArray> streams{};
  std::vector<OutputArray> meshOutputs{};

  Stage stage() const { return entry.stage; }

  /// The functions that are compiled for it. Among several entry points, one that is only kept belongs to none.
  std::vector<Function*> code() const {
    const bool hasAll = context.options.keepUncalled && !context.unit.hasSeveralEntryPoints();
    return hasAll ? context.unit.functions : Reach(entry, context.tree).functions;
  }

  Variable* newVariable(Name name, const Type* type, Storage storage, Location location) {
    return entry.interface.emplace_back(isStandIn ? context.newVariable(name, type, storage, location)
                                                  : context.newGlobal(name, type, storage, location));
  }

  template <class... Arguments>
  void report(Subject at, Problem problem, const Arguments&... arguments) {
    if (!isStandIn) context.report(at, problem, arguments...);
  }
};

}  // namespace spry::hlsl

// Entry points share their functions and globals. Where one of those must mean different things to them, this gives
// each group of entry points a copy of it and of its callers, which can then be changed without regard to the other
// groups.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "sema/function_copier.h"

namespace spry {

struct Substitutes {
  std::unordered_map<const Variable*, Variable*> variables;
  std::unordered_map<const Function*, Function*> functions;
};

/// What the entry points of one stage have of a global.
struct StageVariable {
  const Variable* original;
  Variable* own;
  Stage stage;
};

class Separator {
 public:
  using GroupOf = std::function<std::size_t(const EntryPoint&)>;
  using Differs = std::function<bool(const Expr&)>;

  Separator(Unit& unit, Tree& tree, Arena& arena, Diagnostics& diagnostics)
      : unit_(unit), tree_(tree), arena_(arena), diagnostics_(diagnostics), copier_(unit, tree, arena) {}

  static std::size_t byStage(const EntryPoint& entry) { return ordinal(entry.stage); }

  /// Afterwards, only one group reaches any function that holds an expression which `differs`.
  void separate(const GroupOf& groupOf, const Differs& differs);
  /// Afterwards, only one stage has any of these. One that no entry point reaches counts for the first.
  std::vector<StageVariable> splitByStage(std::span<Variable* const> globals);

 private:
  std::vector<bool> findCallersOf(const Differs& differs) const;
  Variable* copyVariable(const Variable& original);
  void redirectDecorations(Variable& variable, const Substitutes& substitutes);

  Unit& unit_;
  Tree& tree_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  FunctionCopier copier_;
};

/// Changes the functions in place, so those that name any of the originals must have been separated.
void substitute(std::span<Function* const> functions, const Substitutes& substitutes);

}  // namespace spry

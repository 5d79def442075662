#pragma once

#include <cstddef>
#include <unordered_map>

#include "tree/unit.h"

namespace spry {

/// A copy has statements, expressions and a list of calls of its own, and the original's variables.
class FunctionCopier {
 public:
  /// The expressions that are to stand in the place of some variables.
  using Replacements = std::unordered_map<const Variable*, const Expr*>;

  FunctionCopier(Unit& unit, Tree& tree, Arena& arena) : unit_(unit), tree_(tree), arena_(arena) {}

  /// Also adds the copy to the unit.
  Function* copy(const Function& original, const Replacements& replacements = {});
  /// Whether the copies so far are together larger than a module may grow.
  bool isOverLimit() const;

 private:
  Stmt* copyStatements(const Stmt* first);
  Expr* copyNode(const Expr& original);

  Unit& unit_;
  Tree& tree_;
  Arena& arena_;
  std::size_t nodeCount_ = 0;
};

}  // namespace spry

// Replaces expressions in place, without deep recursion.
#pragma once

#include <vector>

#include "tree/unit.h"
#include "tree/walk.h"

namespace spry::link {

/// Calls `rewrite(Expr*&)` on each node of the unit's code, and then goes on with the operands of whatever node it
/// leaves there.
template <class Rewrite>
void rewriteExprs(Unit& unit, Rewrite rewrite) {
  std::vector<Expr**> pending;
  const auto rewriteTree = [&](Expr*& root) {
    if (root) pending.push_back(&root);
    while (!pending.empty()) {
      Expr*& expr = *pending.back();
      pending.pop_back();
      rewrite(expr);
      for (std::size_t i = expr->operandCount; i > 0; --i) pending.push_back(&expr->operands()[i - 1]);
    }
  };
  const auto rewriteStmt = [&](Stmt& stmt) {
    rewriteTree(stmt.expr);
    if (stmt.isLoop()) rewriteTree(stmt.step);
  };
  for (Variable* global : unit.globals) {
    if (global->qualifiers.isHeapBlock()) rewriteTree(global->value);
  }
  forEachStmt(unit.initializers.first, rewriteStmt);
  for (const Function* function : unit.functions) forEachStmt(function->body, rewriteStmt);
}

}  // namespace spry::link

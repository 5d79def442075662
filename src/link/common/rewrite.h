// Replaces expressions in place, without deep recursion.
#pragma once

#include "tree/unit.h"
#include "tree/walk.h"

namespace spry::link {

/// Calls `rewrite(Expr*&)` on each node of the unit's code, and then goes on with the operands of whatever node it
/// leaves there.
template <class Rewrite>
void rewriteExprs(Unit& unit, Rewrite rewrite) {
  const auto visit = [&](Expr*& expr) { return rewrite(expr), true; };
  for (Variable* global : unit.globals) {
    if (global->qualifiers.isHeapBlock()) forEachLink(global->value, visit);
  }
  forEachLink(unit.initializers.first, visit);
  for (const Function* function : unit.functions) forEachLink(function->body, visit);
}

}  // namespace spry::link

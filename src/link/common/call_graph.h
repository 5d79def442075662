// Which code can run.
#pragma once

#include <vector>

#include "link/common/context.h"
#include "tree/walk.h"

namespace spry::link {

/// Reports recursion and calls to functions without a body, and drops the functions that are not wanted.
void checkCalls(const Context& context, Unit& unit);

/// Visits the expressions of the globals' initializers, the entry point and all that those call. In a library, every
/// function is an entry point.
template <class Visit>
void forEachLiveExpr(const Context& context, const Unit& unit, Branches branches, Visit visit) {
  std::vector<bool> isCalled(context.tree.functionCount());
  std::vector<Stmt*> pending{unit.initializers.first};
  const auto reach = [&](const Function* function) {
    if (!isCalled[function->index]) pending.push_back(function->body);
    isCalled[function->index] = true;
  };
  for (const Function* function : unit.functions) {
    if (!unit.entryPoint || function == unit.entryPoint) reach(function);
  }
  const auto visitAndFollow = [&](const Expr& expr) {
    visit(expr);
    if (expr.op == Op::Call) reach(expr.function);
  };
  for (ExprWalker walker; !pending.empty();) {
    Stmt* code = pending.back();
    pending.pop_back();
    walker.walk(code, visitAndFollow, branches);
  }
}

/// By variable index: whether live code names the variable.
std::vector<bool> findLiveVariables(const Context& context, const Unit& unit, Branches branches);

}  // namespace spry::link

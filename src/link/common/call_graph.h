// Which code can run.
#pragma once

#include <span>
#include <vector>

#include "link/common/context.h"
#include "tree/walk.h"

namespace spry::link {

/// Reports recursion and calls to functions without a body, and drops the functions that are not wanted.
void checkCalls(const Context& context, Unit& unit);

/// Visits the expressions of the globals' initializers, some entry points of one unit, and all that those call.
template <class Visit>
void forEachLiveExpr(const Context& context, std::span<const EntryPoint> entryPoints, Branches branches, Visit visit) {
  const Unit& unit = *entryPoints.front().unit;
  std::vector<bool> isCalled(context.tree.functionCount());
  std::vector<Stmt*> pending{unit.initializers.first};
  const auto reach = [&](const Function* function) {
    if (!isCalled[function->index]) pending.push_back(function->body);
    isCalled[function->index] = true;
  };
  for (const EntryPoint& entry : entryPoints) {
    for (const Function* root : entry.roots()) reach(root);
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
std::vector<bool> findLiveVariables(const Context& context, std::span<const EntryPoint> entryPoints, Branches branches);

}  // namespace spry::link

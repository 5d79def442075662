#include "tree/reach.h"

#include <algorithm>

#include "tree/handles.h"
#include "tree/walk.h"

namespace spry {
namespace {

void sortWithoutRepeats(std::vector<Variable*>& variables) {
  std::ranges::sort(variables, {}, &Variable::index);
  variables.erase(std::unique(variables.begin(), variables.end()), variables.end());
}

}  // namespace

Reach::Reach(std::span<const EntryPoint> entryPoints, const Tree& tree, bool withExports)
    : isReached_(tree.functionCount()) {
  const auto reach = [&](Function* function) {
    if (!isReached_[function->index]) functions.push_back(function);
    isReached_[function->index] = true;
  };
  for (const EntryPoint& entry : entryPoints) {
    for (Function* root : entry.roots()) reach(root);
  }
  const Unit& unit = *entryPoints.front().unit;
  for (Function* exported : withExports ? unit.exports : std::span<Function* const>()) reach(exported);
  for (const Function::Call& call : unit.initializerCalls) reach(call.callee);
  for (std::size_t next = 0; next < functions.size();) {
    for (const Function::Call& call : functions[next++]->calls) reach(call.callee);
  }
  std::ranges::sort(functions, {}, &Function::index);
}

std::vector<Variable*> findGlobalsIn(std::span<Function* const> functions) {
  std::vector<Variable*> globals;
  const auto add = [&](Variable* variable) {
    // SPIR-V keeps a ray query outside its function.
    if (variable->qualifiers.storage != Storage::Local ||
        (isInvocationObject(variable->type) && !variable->isParameter))
      globals.push_back(variable);
  };
  ExprWalker walker;
  for (const Function* function : functions) {
    forEachStmt(function->body, [&](const Stmt& stmt) {
      if (stmt.kind == StmtKind::Declare) add(stmt.variable);
    });
    walker.walk(function->body, [&](const Expr& expr) {
      if (expr.op == Op::Variable) add(expr.variable);
    });
  }
  sortWithoutRepeats(globals);
  return globals;
}

void completeInterfaces(Unit& unit, const Tree& tree) {
  if (!unit.hasSeveralEntryPoints()) return;
  for (EntryPoint& entry : unit.entryPoints) {
    const std::vector<Variable*> reached = findGlobalsIn(Reach(entry, tree).functions);
    entry.interface.insert(entry.interface.end(), reached.begin(), reached.end());
    sortWithoutRepeats(entry.interface);
  }
}

}  // namespace spry

#include "tree/unit.h"

namespace spry {

std::vector<bool> findReachableFunctions(const Unit& unit, const Tree& tree) {
  std::vector<const Function*> pending;
  std::vector<bool> isReached(tree.functionCount());
  const auto reach = [&](const Function* function) {
    if (!isReached[function->index]) pending.push_back(function);
    isReached[function->index] = true;
  };
  if (unit.entryPoint) reach(unit.entryPoint);
  for (const Function::Call& call : unit.initializerCalls) reach(call.callee);
  while (!pending.empty()) {
    const Function* caller = pending.back();
    pending.pop_back();
    for (const Function::Call& call : caller->calls) reach(call.callee);
  }
  return isReached;
}

}  // namespace spry

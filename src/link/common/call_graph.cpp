#include "link/common/call_graph.h"

#include "tree/reach.h"

namespace spry::link {
namespace {

// A depth-first search with its own stack, because call chains may be of any length.
void checkRecursion(const Context& context, const Unit& unit) {
  enum class State : std::uint8_t { Unseen, OnPath, Done };
  std::vector<State> states(context.tree.functionCount());
  std::vector<std::pair<const Function*, const Function::Call*>> path;
  const auto enter = [&](const Function* function) {
    if (states[function->index] != State::Unseen) return;
    states[function->index] = State::OnPath;
    path.emplace_back(function, function->calls.begin());
  };
  for (const Function* root : unit.functions) {
    for (enter(root); !path.empty();) {
      auto& [caller, next] = path.back();
      if (next == caller->calls.end()) {
        states[caller->index] = State::Done;
        path.pop_back();
        continue;
      }
      const Function::Call call = *next++;
      if (states[call.callee->index] == State::OnPath) {
        context.report(unit, {call.location, call.callee->name.text()}, Problem::Recursion, caller->name);
      }
      enter(call.callee);
    }
  }
}

void checkBodies(const Context& context, const Unit& unit, const ArenaList<Function::Call>& calls) {
  for (const Function::Call& call : calls) {
    if (call.callee->body) continue;
    context.report(unit, {call.location, call.callee->name.text()}, Problem::UndefinedFunction,
                   static_cast<const Function*>(call.callee));
  }
}

}  // namespace

void checkCalls(const Context& context, Unit& unit) {
  checkRecursion(context, unit);
  if (context.options.linkage == Linkage::Library) return;
  if (!context.options.keepUncalled) {
    const Reach reach(unit.entryPoints, context.tree, true);
    std::erase_if(unit.functions, [&](const Function* function) { return !reach.has(*function); });
  }
  checkBodies(context, unit, unit.initializerCalls);
  for (const Function* function : unit.functions) checkBodies(context, unit, function->calls);
}

std::vector<bool> findLiveVariables(const Context& context, std::span<const EntryPoint> entryPoints,
                                    Branches branches) {
  std::vector<bool> isLive(context.tree.variableCount());
  forEachLiveExpr(context, entryPoints, branches, [&](const Expr& expr) {
    if (expr.op == Op::Variable) isLive[expr.variable->index] = true;
  });
  return isLive;
}

}  // namespace spry::link

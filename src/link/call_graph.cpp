#include "link/call_graph.h"

#include "link/link_error.h"
#include "spry/options.h"

namespace spry {
namespace {

// A depth-first search with its own stack, because call chains may be of any length.
void checkRecursion(const Unit& unit, std::uint32_t functionCount, Diagnostics& diagnostics) {
  enum class State : std::uint8_t { Unseen, OnPath, Done };
  std::vector<State> states(functionCount);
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
        linkError(diagnostics, unit, {call.location, call.callee->name.text()}, "recursion",
                  "this call from '{}' is recursive, which shaders cannot be", caller->name);
      }
      enter(call.callee);
    }
  }
}

void checkBodies(const Unit& unit, const ArenaList<Function::Call>& calls, Diagnostics& diagnostics) {
  for (const Function::Call& call : calls) {
    if (call.callee->body) continue;
    linkError(diagnostics, unit, {call.location, call.callee->name.text()}, "undefined-function",
              "'{}' is declared, but has no body", static_cast<const Function*>(call.callee));
  }
}

}  // namespace

std::vector<Function*> reachableFunctions(const Unit& unit, std::uint32_t functionCount) {
  std::vector<Function*> reached;
  std::vector<bool> isReached(functionCount);
  const auto reach = [&](Function* function) {
    if (function && !isReached[function->index]) reached.push_back(function);
    if (function) isReached[function->index] = true;
  };
  reach(unit.entryPoint);
  for (const Function::Call& call : unit.initializerCalls) reach(call.callee);
  for (std::size_t next = 0; next < reached.size();) {
    for (const Function::Call& call : reached[next++]->calls) reach(call.callee);
  }
  return reached;
}

void checkCalls(Unit& unit, std::uint32_t functionCount, const Options& options, Diagnostics& diagnostics) {
  checkRecursion(unit, functionCount, diagnostics);
  if (options.linkage == Linkage::Library) return;
  if (!options.keepUncalled) {
    std::vector<bool> isWanted(functionCount);
    for (const Function* function : reachableFunctions(unit, functionCount)) isWanted[function->index] = true;
    std::erase_if(unit.functions, [&](const Function* function) { return !isWanted[function->index]; });
  }
  checkBodies(unit, unit.initializerCalls, diagnostics);
  for (const Function* function : unit.functions) checkBodies(unit, function->calls, diagnostics);
}

}  // namespace spry

#include "ir/call_graph.h"

#include <unordered_set>
#include <utility>

namespace spry::ir {

CallGraph::CallGraph(Module& module) {
  for (Function& function : module.functions) entries_[function.head->id].function = &function;
  for (const spv::Instruction entryPoint : module.entryPoints) visit(module, entries_[entryPoint[1]]);
  for (const Function& function : module.functions) {
    if (module.isDecorated(*function.head, spv::Decoration::LinkageAttributes))
      visit(module, entries_[function.head->id]);
  }
}

void CallGraph::findCallees(Module& module, Entry& caller) {
  caller.isReached = true;
  forEachNode(caller.function->body, [&](Node& node) {
    if (node.behavior != Behavior::Effect || node.op == Op::Store) return;
    node.forEachId([&](Id id) {
      if (module[id].op != Op::Function) return;
      Entry& callee = entries_[id];
      caller.callees.push_back(&callee);
      if (node.op == Op::FunctionCall) ++callee.calls;
      if (node.op != Op::FunctionCall) callee.isNamed = true;
    });
  });
}

// A chain of calls can be of any length, so this does not recurse.
void CallGraph::visit(Module& module, Entry& root) {
  root.isNamed = true;
  if (root.isReached) return;
  findCallees(module, root);
  std::vector<std::pair<Entry*, std::size_t>> path{{&root, 0}};
  while (!path.empty()) {
    auto& [caller, next] = path.back();
    if (next == caller->callees.size()) {
      order_.push_back(caller);
      path.pop_back();
    } else if (Entry* callee = caller->callees[next++]; !callee->isReached) {
      findCallees(module, *callee);
      path.emplace_back(callee, 0);
    }
  }
}

std::vector<Function*> CallGraph::reachedFrom(Id function) {
  std::vector<const Entry*> entries{&entries_[function]};
  std::unordered_set<const Entry*> seen{entries.front()};
  std::vector<Function*> functions;
  while (functions.size() < entries.size()) {
    const Entry& caller = *entries[functions.size()];
    functions.push_back(caller.function);
    for (const Entry* callee : caller.callees) {
      if (seen.insert(callee).second) entries.push_back(callee);
    }
  }
  return functions;
}

}  // namespace spry::ir

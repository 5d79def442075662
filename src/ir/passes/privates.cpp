// Entry points never run together, so each can have a private variable in its own way: as a local or as a global.
#include <algorithm>
#include <optional>
#include <unordered_set>
#include <vector>

#include "ir/call_graph.h"
#include "ir/clone.h"
#include "ir/passes/passes.h"

namespace spry::ir {
namespace {

bool isPrivate(const Node* node) {
  return node->op == Op::Variable && (*node)[0] == word(StorageClass::Private) && !node->has(Mark::Decorated);
}

// `functions` are an entry point and all that it calls.
std::unordered_set<const Node*> findShared(Module& module, std::span<Function* const> functions) {
  std::unordered_set<const Node*> shared;
  if (functions.size() == 1) return shared;
  for (Function* function : functions) {
    forEachNode(function->body, [&](Node& node) {
      // A function that is called takes a pointer of one storage class only.
      if (function == functions.front() && node.op != Op::FunctionCall) return;
      node.forEachId([&](Id id) {
        if (const Node& root = module.rootOf(id); isPrivate(&root)) shared.insert(&root);
      });
    });
  }
  return shared;
}

void makeLocal(Module& module, Node& variable, Cursor& start) {
  variable.type = module.pointerType(StorageClass::Function, module.pointeeOf(variable));
  variable[0] = word(StorageClass::Function);
  variable.marks -= Mark::Global;
  start.insert(variable);
  if (variable.count > 1) start.insert(module.make(Op::Store, 0, {variable.id, variable[1]}, variable));
  variable.count = 1;
}

// Leads the function's uses of the variables that are not `shared` to copies, and returns those.
std::vector<Node*> copyPrivates(Module& module, Function& function, const std::unordered_set<const Node*>& shared) {
  std::vector<Node*> copies;
  Cloner cloner(module);
  forEachNode(function.body, [&](Node& node) {
    node.forEachId([&](Id& id) {
      Node& used = module[id];
      if (!isPrivate(&used) || shared.contains(&used)) return;
      if (cloner.copyOf(id) == used.id) copies.push_back(&cloner.clone(used));
      id = cloner.copyOf(id);
    });
  });
  return copies;
}

}  // namespace

void localizePrivates(Module& module) {
  if (module.entryPoints.empty() || std::ranges::none_of(module.globals, isPrivate)) return;
  // Another module may call such a function at any time.
  const auto isExported = [&](const Function& function) {
    return module.isDecorated(*function.head, spv::Decoration::LinkageAttributes);
  };
  if (std::ranges::any_of(module.functions, isExported)) return;
  std::optional<CallGraph> graph;
  if (module.functions.size() > 1) graph.emplace(module);
  std::unordered_set<const Node*> staying;
  std::vector<std::pair<Function*, std::vector<Node*>>> locals;
  for (const spv::Instruction entryPoint : module.entryPoints) {
    const std::vector<Function*> functions =
        graph ? graph->reachedFrom(entryPoint[1]) : std::vector{&module.functions.front()};
    std::unordered_set<const Node*> shared = findShared(module, functions);
    locals.emplace_back(functions.front(), module.entryPoints.size() > 1
                                               ? copyPrivates(module, *functions.front(), shared)
                                               : std::vector<Node*>());
    staying.merge(shared);
  }
  std::erase_if(module.globals, [&](Node* global) {
    if (!isPrivate(global) || staying.contains(global)) return false;
    // An only entry point needs no copies.
    if (locals.size() == 1) locals.front().second.push_back(global);
    return true;
  });
  for (const auto& [function, variables] : locals) {
    Cursor start(function->body.first);
    for (Node* variable : variables) makeLocal(module, *variable, start);
  }
}

}  // namespace spry::ir

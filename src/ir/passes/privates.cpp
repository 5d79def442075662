#include "ir/passes/passes.h"

namespace spry::ir {

void localizePrivates(Module& module) {
  if (module.entryPoints.size() != 1) return;
  const auto isPrivate = [](const Node* node) {
    return node->op == Op::Variable && (*node)[0] == word(StorageClass::Private) && !node->has(Mark::Decorated);
  };
  if (std::none_of(module.globals.begin(), module.globals.end(), isPrivate)) return;

  const Notes isShared(module);
  Function* entryPoint = nullptr;
  for (Function& function : module.functions) {
    const bool isEntryPoint = function.head->id == module.entryPoints[0][1];
    if (isEntryPoint) entryPoint = &function;
    if (isEntryPoint && module.functions.size() == 1) break;
    forEachNode(function.body, [&](Node& node) {
      // A function that is called takes a pointer of one storage class only.
      if (!isEntryPoint || node.op == Op::FunctionCall)
        node.forEachId([&](Id id) { isShared.set(module.rootOf(id), 0); });
    });
  }

  std::vector<Node*> moved;
  std::erase_if(module.globals, [&](Node* global) {
    if (isPrivate(global) && !isShared.has(*global)) moved.push_back(global);
    return !moved.empty() && moved.back() == global;
  });
  Cursor start(entryPoint->body.first);
  for (Node* variable : moved) {
    variable->type = module.pointerType(StorageClass::Function, module.pointeeOf(*variable));
    (*variable)[0] = word(StorageClass::Function);
    variable->marks -= Mark::Global;
    start.insert(*variable);
    if (variable->count > 1) start.insert(module.make(Op::Store, 0, {variable->id, (*variable)[1]}, *variable));
    variable->count = 1;
  }
}

}  // namespace spry::ir

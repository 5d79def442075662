#include "optimize/passes.h"

namespace spry::optimize {
namespace {

// Whether a handle or pointer is, or is taken from, a resource that the module declares.
bool isTraceable(Module& module, const Node& handle) {
  switch (handle.op) {
    case Op::Phi:
    case Op::Select:
    case Op::Undef:
    case Op::ConstantNull:
    case Op::CompositeConstruct:
    case Op::CompositeExtract: return false;
    case Op::Load: return module.storageOf(module[handle[0]]) == StorageClass::UniformConstant;
    default: return true;
  }
}

// These only pass a handle on; what finally uses it is the better place for the error.
bool passesOn(const Node& node) {
  return node.op == kJump || node.op == Op::Store || node.behavior == Behavior::Cheap ||
         node.behavior == Behavior::Describes;
}

}  // namespace

std::vector<UnresolvedResource> findUnresolvedResources(Module& module) {
  std::vector<UnresolvedResource> found;
  for (const Function& function : module.functions) {
    forEachNode(function.body, [&](Node& node) {
      if (passesOn(node)) return;
      node.forEachId([&](Id id) {
        const Node& operand = module[id].op == Op::CopyObject ? module[module[id][0]] : module[id];
        if (operand.type != 0 && module.typeOf(operand).has(Mark::HoldsHandle) && !isTraceable(module, operand))
          found.push_back({node.origin, operand.op == Op::Undef});
      });
    });
  }
  return found;
}

}  // namespace spry::optimize

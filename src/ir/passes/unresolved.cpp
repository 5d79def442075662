#include "ir/passes/unresolved.h"

#include "ir/fold/image_offsets.h"

namespace spry::ir {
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

// Whether the node keeps a handle in a variable, in a struct or across a branch, which Vulkan forbids even if nothing
// then uses it.
bool keepsHandle(Module& module, const Node& node) {
  const auto holdsHandle = [&](Id value) { return module.typeOf(module[value]).has(Mark::HoldsHandle); };
  if (node.op == kJump) return std::ranges::any_of(node.words(), holdsHandle);
  if (node.op == Op::Store) return holdsHandle(node[1]);
  if (node.behavior == Behavior::Cheap) return node.op != Op::CopyObject && holdsHandle(node.id);
  return node.isAccessChain() && module.isOwn(node) && module[module.pointeeOf(module[node[0]])].has(Mark::HoldsHandle);
}

// The first such operand, or null.
const Node* findUntracedHandle(Module& module, const Node& node) {
  const Node* found = nullptr;
  if (passesOn(node)) return nullptr;
  node.forEachId([&](Id id) {
    const Node& operand = module[id].op == Op::CopyObject ? module[module[id][0]] : module[id];
    if (!found && operand.type != 0 && module.typeOf(operand).has(Mark::HoldsHandle) && !isTraceable(module, operand))
      found = &operand;
  });
  return found;
}

// Which image an atomic works on may only have become clear by inlining.
bool lacksAtomicFormat(Module& module, const Node& node) {
  using enum spv::ImageFormat;
  if (node.op != Op::ImageTexelPointer || module.typeOf(module[node[0]]).op != Op::TypePointer) return false;
  const auto format = static_cast<spv::ImageFormat>(module[module.pointeeOf(module[node[0]])][6]);
  return std::ranges::count(std::array{R32i, R32ui, R32f, R64i, R64ui}, format) == 0;
}

}  // namespace

bool hasUnresolved(Module& module) {
  bool isFound = false;
  for (const Function& function : module.functions) {
    forEachNode(function.body,
                [&](const Node& node) { isFound |= keepsHandle(module, node) || findUntracedHandle(module, node); });
  }
  return isFound || !findVariableOffsets(module).empty();
}

void reportUnresolved(Module& module, const spv::Provenance& provenance, Diagnostics& diagnostics) {
  const auto subjectOf = [&](Id origin) { return Subject{static_cast<Location>(provenance.locationOf(origin)), ""}; };
  std::vector<Location> reported;
  const auto report = [&](Id origin, Problem problem) {
    if (std::ranges::count(reported, subjectOf(origin).location) > 0) return;
    reported.push_back(subjectOf(origin).location);
    diagnostics.report(subjectOf(origin), problem);
  };
  std::optional<Id> keeper;
  Id latest = 0;
  for (const Function& function : module.functions) {
    forEachNode(function.body, [&](Node& node) {
      // A jump has no origin of its own.
      if (node.origin != 0) latest = node.origin;
      if (!keeper && keepsHandle(module, node)) keeper = latest;
      if (lacksAtomicFormat(module, node)) {
        diagnostics.report(subjectOf(node.origin), Problem::AtomicNeedsOneComponent);
      }
      if (const Node* handle = findUntracedHandle(module, node)) {
        report(node.origin, handle->op == Op::Undef ? Problem::ResourceWithoutValue : Problem::ResourcePickedLate);
      }
    });
  }
  if (keeper && reported.empty()) {
    report(*keeper, Problem::ResourceHolderPickedLate);
  }
  if (const std::vector<Id> lookups = findVariableOffsets(module); !lookups.empty()) {
    diagnostics.invalid(Invalidity::Conditional, subjectOf(lookups.front()), Problem::OffsetNotConstant);
  }
}

}  // namespace spry::ir

#include "ir/passes/loop_shape.h"

#include <unordered_set>

namespace spry::ir {
namespace {

void survey(Construct& loop, Node& node, Node& outermost, bool isInSwitch, LoopShape& shape) {
  shape.hasLoopOrReturn |= node.op == kLoop || isReturn(node);
  Jump* jump = asJump(&node);
  if (jump && jump->target == &loop.merge) shape.exits.push_back(jump);
  if (jump && loop.regions.size() > 1 && jump->target == &loop.regions[1].entry) {
    if (!shape.continuingFrom) shape.continuingFrom = &outermost;
    shape.continuesFromSwitch |= isInSwitch;
  }
  if (!node.isConstruct()) return;
  for (const Region& region : asConstruct(&node)->regions) {
    for (Node* inner = region.first; inner; inner = inner->next)
      survey(loop, *inner, outermost, isInSwitch || node.op == kSwitch, shape);
  }
}

std::vector<Node*> findCarried(Module& module, const Region& rest, const Region& continuing) {
  std::unordered_set<const Node*> defined;
  const auto addParameters = [&](const Join& join) { defined.insert(join.parameters.begin(), join.parameters.end()); };
  forEachNode(rest, [&](Node& node) {
    defined.insert(&node);
    const Construct* construct = asConstruct(&node);
    if (!construct) return;
    addParameters(construct->merge);
    for (const Region& region : construct->regions) addParameters(region.entry);
  });
  std::vector<Node*> carried;
  const auto use = [&](Id id) {
    if (defined.erase(&module[id]) != 0) carried.push_back(&module[id]);
  };
  forEachNode(continuing, [&](Node& node) {
    node.forEachId(use);
    if (const Jump* jump = asJump(&node); jump && jump->condition != 0) use(jump->condition);
  });
  return carried;
}

}  // namespace

LoopShape shapeOf(Module& module, Construct& loop) {
  LoopShape shape;
  for (const Region& region : loop.regions) {
    for (Node* node = region.first; node; node = node->next) {
      const std::size_t exitsBefore = shape.exits.size();
      survey(loop, *node, *node, false, shape);
      if (shape.exits.size() == exitsBefore) continue;
      const bool canBeSkipped = shape.continuingFrom && region.opening;
      shape.breaksAfterContinuing |= canBeSkipped;
      if (node == shape.exits.back() && shape.exits.back()->condition != 0 && !canBeSkipped)
        shape.tests.push_back(shape.exits.back());
    }
  }
  if (shape.breaksInTwoSteps()) shape.carried = findCarried(module, {shape.continuingFrom}, loop.regions[1]);
  return shape;
}

}  // namespace spry::ir

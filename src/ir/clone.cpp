#include "ir/clone.h"

namespace spry::ir {

template <class Kind>
Kind& Cloner::cloneFields(Kind& node) {
  Kind& copy = *module_.arena.make<Kind>(node);
  copy.next = nullptr;
  copy.stamp = 0;
  copy.operands = module_.arena.copy(node.words()).data();
  copy.forEachId([&](Word& id) { id = copyOf(id); });
  if (node.id == 0) return copy;
  module_.renew(copy);
  bind(node, copy.id);
  return copy;
}

void Cloner::cloneParameters(Join& copy) {
  copy.parameters = module_.arena.copy(copy.parameters);
  for (Node*& parameter : copy.parameters) parameter = &cloneFields(*parameter);
}

Construct& Cloner::cloneConstruct(Construct& construct) {
  Construct& copy = cloneFields(construct);
  copy.regions = module_.arena.copy(construct.regions);
  construct.merge.copy = &copy.merge;
  for (std::size_t i = 0; i < copy.regions.size(); ++i) construct.regions[i].entry.copy = &copy.regions[i].entry;
  for (Region& region : copy.regions) {
    if (region.opening) region.opening = asJump(&clone(*region.opening));
    cloneParameters(region.entry);
    Node* node = std::exchange(region.first, nullptr);
    for (Cursor end(region.first); node; node = node->next) end.insert(clone(*node));
  }
  cloneParameters(copy.merge);
  return copy;
}

Node& Cloner::clone(Node& node) {
  if (Construct* construct = asConstruct(&node)) return cloneConstruct(*construct);
  Jump* jump = asJump(&node);
  if (!jump) return cloneFields(node);
  Jump& copy = cloneFields(*jump);
  copy.target = jump->target->copy;
  if (jump->condition != 0) copy.condition = copyOf(jump->condition);
  return copy;
}

std::size_t countNodes(const Region& region) {
  std::size_t count = 0;
  forEachNode(region, [&](Node& node) {
    // Jumps with many arguments are as costly as many nodes.
    if (node.behavior != Behavior::Describes) count += 1 + node.count / 4;
  });
  return count;
}

}  // namespace spry::ir

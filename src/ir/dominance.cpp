#include "ir/dominance.h"

namespace spry::ir {

Dominance::Dominance(const Function& function) {
  walk(function.body, open(0, function.parameters));
  number();
}

Dominance::Dominance(Construct& construct) {
  walk(construct, open(0));
  number();
}

const Dominance::Block* Dominance::blockOf(const Node& node) const {
  const auto found = positions_.find(&node);
  return found == positions_.end() ? nullptr : &blocks_[found->second];
}

std::size_t Dominance::open(std::size_t parent, std::span<Node*> parameters) {
  blocks_.push_back({{}, parent});
  for (Node* parameter : parameters) add(blocks_.size() - 1, *parameter);
  return blocks_.size() - 1;
}

void Dominance::add(std::size_t block, Node& node) {
  blocks_[block].nodes.push_back(&node);
  positions_[&node] = block;
}

void Dominance::noteJump(const Join& target, std::size_t from) {
  std::size_t& common = waysIn_.try_emplace(&target, from).first->second;
  while (common != from) {
    std::size_t& later = common > from ? common : from;
    later = blocks_[later].parent;
  }
}

// A loop's back edge comes later, and changes nothing.
std::size_t Dominance::enter(const Join& join) {
  const auto found = waysIn_.find(&join);
  return found == waysIn_.end() ? kUnreached : open(found->second, join.parameters);
}

void Dominance::walk(const Region& region, std::size_t block) {
  for (Node* node = region.first; node && block != kUnreached; node = node->next) {
    add(block, *node);
    if (Construct* construct = asConstruct(node)) block = walk(*construct, block);
    if (const Jump* jump = asJump(node)) {
      noteJump(*jump->target, block);
      if (node->next) block = open(block);
    }
  }
}

std::size_t Dominance::walk(Construct& construct, std::size_t block) {
  for (const Region& region : construct.regions) {
    if (region.opening) add(block, *region.opening);
    if (region.opening || construct.op == kIf) noteJump(region.entry, block);
    walk(region, enter(region.entry));
  }
  return enter(construct.merge);
}

void Dominance::number() {
  for (std::size_t i = blocks_.size() - 1; i > 0; --i) blocks_[blocks_[i].parent].end += blocks_[i].end;
  std::vector<std::size_t> nextChild(blocks_.size(), 1);
  for (std::size_t i = 1; i < blocks_.size(); ++i) {
    Block& block = blocks_[i];
    block.order = nextChild[block.parent];
    block.end += block.order;
    nextChild[block.parent] = block.end;
    nextChild[i] = block.order + 1;
  }
}

}  // namespace spry::ir

// Exact dominance, for the few places where nesting does not say enough: a value of one region is still there after
// its construct if every way out comes through it.
#pragma once

#include <unordered_map>
#include <vector>

#include "ir/ir.h"

namespace spry::ir {

class Dominance {
 public:
  /// Nodes that run one after another. A jump or a construct ends it, and a join's parameters start one.
  struct Block {
    std::vector<Node*> nodes;
    /// The nearest block that dominates it; its own position for the first.
    std::size_t parent = 0;
    /// It dominates the blocks whose `order` is from its own to just before its `end`.
    std::size_t order = 0;
    std::size_t end = 1;
  };

  explicit Dominance(const Function& function);
  /// Within one construct, from its top.
  explicit Dominance(Construct& construct);

  /// Those that can be reached, each after its parent.
  const std::vector<Block>& blocks() const { return blocks_; }
  /// Null for a node that cannot be reached, or is not there.
  const Block* blockOf(const Node& node) const;
  static bool dominates(const Block& a, const Block& b) { return a.order <= b.order && b.order < a.end; }

 private:
  static constexpr std::size_t kUnreached = SIZE_MAX;

  std::size_t open(std::size_t parent, std::span<Node*> parameters = {});
  void add(std::size_t block, Node& node);
  void noteJump(const Join& target, std::size_t from);
  std::size_t enter(const Join& join);
  void walk(const Region& region, std::size_t block);
  std::size_t walk(Construct& construct, std::size_t block);
  void number();

  std::vector<Block> blocks_;
  std::unordered_map<const Node*, std::size_t> positions_;
  /// The nearest block that dominates all jumps so far.
  std::unordered_map<const Join*, std::size_t> waysIn_;
};

}  // namespace spry::ir

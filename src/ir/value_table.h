// Finds a node that computes the same as another.
#pragma once

#include <algorithm>
#include <vector>

#include "base/hash.h"
#include "ir/ir.h"

namespace spry::ir {

class ValueTable {
 public:
  explicit ValueTable(std::size_t expected) : slots_(std::bit_ceil(expected * 2 + 2)) {}

  /// The entry for nodes like `node` in the same `context`. It is null if there has been none; the caller may set it.
  Node*& entryFor(const Node& node, Word context = 0) {
    if (used_ * 2 >= slots_.size()) grow();
    Word hash = hashWord(word(node.op), node.type);
    for (const Word operand : node.words()) hash = hashWord(hash, operand);
    hash = hashWord(hash, context);
    for (std::size_t i = hashSlot(hash, slots_.size());; i = (i + 1) & (slots_.size() - 1)) {
      Slot& slot = slots_[i];
      if (!slot.node) {
        slot = {hash, context};
        ++used_;
        return slot.node;
      }
      if (slot.hash == hash && slot.context == context && areAlike(*slot.node, node)) return slot.node;
    }
  }

 private:
  struct Slot {
    Word hash = 0;
    Word context = 0;
    Node* node = nullptr;
  };

  static bool areAlike(const Node& a, const Node& b) {
    constexpr Marks kMeaningful{Mark::Relaxed, Mark::Precise, Mark::NonUniform};
    return a.op == b.op && a.type == b.type && (a.marks & kMeaningful) == (b.marks & kMeaningful) &&
           std::equal(a.operands, a.operands + a.count, b.operands, b.operands + b.count);
  }

  void grow() {
    std::vector<Slot> old(slots_.size() * 4);
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (!slot.node) continue;
      std::size_t i = hashSlot(slot.hash, slots_.size());
      while (slots_[i].node) i = (i + 1) & (slots_.size() - 1);
      slots_[i] = slot;
    }
  }

  std::vector<Slot> slots_;
  std::size_t used_ = 0;
};

}  // namespace spry::ir

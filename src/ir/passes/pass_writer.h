// Writes the passes through a loop one after another.
#pragma once

#include "ir/clone.h"
#include "ir/passes/loop_shape.h"

namespace spry::ir {

class PassWriter {
 public:
  PassWriter(Module& module, Construct& loop, const LoopShape& shape)
      : module_(module), loop_(loop), shape_(shape), counters_(loop.regions[0].entry.parameters) {
    values_.assign(loop.regions[0].opening->operands, loop.regions[0].opening->operands + counters_.size());
    loop.merge.copy = &loop.merge;
  }

  /// What the counters are for the next pass.
  std::span<const Id> values() const { return values_; }

  /// Leaves out `skipped`. If the pass comes to `last`, it leaves the loop there.
  void write(Cursor& end, const Jump* skipped, Jump* last);

 private:
  void copyUpToContinue(Cloner& cloner, Cursor& after, Node* node);
  Jump& relayBreaks(Cloner& cloner, Construct& once);

  Module& module_;
  Construct& loop_;
  const LoopShape& shape_;
  std::span<Node*> counters_;
  std::vector<Id> values_;
  /// Where the copies of breaks in two steps lead until they are relayed.
  Join breaks_;
};

}  // namespace spry::ir

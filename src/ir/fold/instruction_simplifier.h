// The part of `simplify` for straight code.
#pragma once

#include "ir/fold/memory.h"

namespace spry::ir {

class InstructionSimplifier {
 public:
  InstructionSimplifier(Module& module, const Function& function, const Scopes& scopes)
      : module_(module), function_(function), scopes_(scopes), memory_(module, scopes), values_(256) {}

  /// Moves the cursor on, or leaves it at new instructions that are to be visited before this one is again.
  void visit(Cursor& at);

  /// Call at each branch and join.
  void endBlock();
  /// Call where a loop may have brought later writes round.
  void forgetMemory() { memory_.forgetAll(); }

  bool hasSeenVariable() const { return hasSeenVariable_; }
  /// Whether it has seen a local variable that might now be split or promoted.
  bool hasFreedVariable() const { return hasFreedVariable_; }

 private:
  bool resolveOperands(Cursor& at);
  bool narrowLoadOfHandles(Cursor& at);
  bool loadElement(Cursor& at);
  void mendAccessChain(Node& chain);
  void mendTexelPointer(Node& texel);
  Id number(Node& node);
  Id foldOrNumber(Node& node);
  Id forwardLoad(Node& load);
  bool isStoreNeeded(Node& store);
  void noteEffect(Node& node);
  Id findReplacement(Node& node);

  Module& module_;
  const Function& function_;
  const Scopes& scopes_;
  KnownMemory memory_;
  ValueTable values_;
  /// Counts blocks, and the stretches of them between effects, in which convergent operations can be shared.
  Word block_ = 1;
  Word stretch_ = 1;
  /// A store to the invocation's own memory that nothing can have read yet.
  Node* unreadStore_ = nullptr;
  bool hasSeenVariable_ = false;
  bool hasFreedVariable_ = false;
};

}  // namespace spry::ir

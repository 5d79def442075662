// Tells, during a walk, whether something that was met earlier dominates the current node.
#pragma once

#include <vector>

#include "ir/ir.h"

namespace spry::ir {

/// A scope is one visit of a region. Scope 0 is never open.
class Scopes {
 public:
  Word current() const { return stack_.back(); }
  bool isOpen(Word scope) const { return isOpen_[scope] != 0; }

  /// Returns what `leave` needs.
  std::size_t enter() {
    stack_.push_back(static_cast<Word>(isOpen_.size()));
    isOpen_.push_back(1);
    return stack_.size() - 1;
  }

  /// Also closes the scopes that were entered since and never left.
  void leave(std::size_t depth) {
    for (; stack_.size() > depth; stack_.pop_back()) isOpen_[stack_.back()] = 0;
  }

 private:
  std::vector<Word> stack_;
  std::vector<char> isOpen_{0};
};

}  // namespace spry::ir

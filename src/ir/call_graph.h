#pragma once

#include <unordered_map>

#include "ir/module.h"

namespace spry::ir {

/// Which functions can be reached from an entry point or from outside the module.
class CallGraph {
 public:
  struct Entry {
    Function* function = nullptr;
    std::size_t calls = 0;
    /// It is needed as a function: an entry point, an export, or the callback of an instruction.
    bool isNamed = false;
    bool isReached = false;
    std::vector<Entry*> callees;
  };

  explicit CallGraph(Module& module);

  Entry& operator[](Id function) { return entries_[function]; }
  /// Each after all that it calls.
  std::span<Entry* const> reached() const { return order_; }
  /// The function itself, and then all that it calls, directly or not.
  std::vector<Function*> reachedFrom(Id function);

 private:
  void findCallees(Module& module, Entry& caller);
  void visit(Module& module, Entry& root);

  std::unordered_map<Id, Entry> entries_;
  std::vector<Entry*> order_;
};

}  // namespace spry::ir

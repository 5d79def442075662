// The passes. `pipeline.cpp` puts them in order.
#pragma once

#include "base/check.h"
#include "ir/module.h"

namespace spry::ir {

/// Code that inlining and unrolling may still add to the module, in nodes.
class Budget {
 public:
  explicit Budget(std::size_t nodes) : left_(nodes) {}

  std::size_t left() const { return left_; }
  bool spend(std::size_t nodes) {
    if (nodes > left_) return false;
    left_ -= nodes;
    return true;
  }

 private:
  std::size_t left_;
};

struct Policy {
  /// Copy no code, unless that makes the module smaller or legal.
  bool prefersSize = false;
  /// Inline and unroll whatever may hide which resource is meant.
  bool legalizes = false;
  Budget inlining;
  Budget unrolling;
  /// Whether a large function with several calls may stay a function.
  bool limitsGrowth = true;
  /// Whether the verifier runs after each pass.
  bool verifies = kIsChecked;
};

/// Thrown at the call that the budget has no room for.
struct TooMuchInlining {
  Id origin;
};

/// Replaces calls with the bodies of their functions, and drops the functions that are no longer needed.
void inlineCalls(Module& module, Policy& policy);
void removeUncalledFunctions(Module& module);

/// Leaves the function with one return, as its last node, and makes no other way out of it.
void mergeReturns(Module& module, Function& function);

/// Gives each entry point a local variable for each private one that none of its callees uses.
void localizePrivates(Module& module);

/// Runs `mergeReturns` as a pass.
void prepareToInline(Module& module, Function& function, Policy& policy);

/// Runs the passes below until they have little left to gain.
void optimizeFunction(Module& module, Function& function, Policy& policy);

/// Gives each part of a local struct, array or matrix a variable of its own, as far as its indices are constant.
void splitAggregates(Module& module, Function& function);

/// Turns the local variables that are only loaded and stored into values and phis.
void promoteVariables(Module& module, Function& function);

/// Folds and numbers values, forwards loads, prunes branches and unrolls loops.
/// Returns whether it has made work for another round.
bool simplify(Module& module, Function& function, Policy& policy);

/// Returns whether it has made work for another round.
bool removeDeadCode(Module& module, Function& function);

/// Where a local variable is only a copy of a constant or of read-only memory, reads the original.
/// Returns whether it has made work for another round.
bool removeTableCopies(Module& module, Function& function);

/// Decorates the uses of the resources that a non-uniform value picks.
void spreadNonUniform(Module& module);

}  // namespace spry::ir

// The ways out of a loop and round it, as far as they matter for unrolling.
#pragma once

#include <vector>

#include "ir/module.h"

namespace spry::ir {

struct LoopShape {
  std::vector<Jump*> exits;
  /// The conditional exits that every pass meets.
  std::vector<Jump*> tests;
  /// The first node of the body that is or holds a `continue`.
  Node* continuingFrom = nullptr;
  bool continuesFromSwitch = false;
  bool breaksAfterContinuing = false;
  bool hasLoopOrReturn = false;
  /// If it breaks in two steps: what the continue construct uses of the values from `continuingFrom` on.
  std::vector<Node*> carried;

  bool breaksInTwoSteps() const { return continuesFromSwitch && breaksAfterContinuing; }
};

LoopShape shapeOf(Module& module, Construct& loop);

}  // namespace spry::ir

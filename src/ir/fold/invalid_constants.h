// Some operands must not have certain values. At run time the result is only undefined, but as a constant the value
// makes the module invalid, even in code that never runs.
#pragma once

#include "ir/module.h"

namespace spry::ir {

/// Replaces such a constant with one that is allowed.
void mendInvalidConstants(Module& module, const Function& function, Node& node);

}  // namespace spry::ir

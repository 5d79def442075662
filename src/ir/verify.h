#pragma once

#include <string>

#include "ir/module.h"

namespace spry::ir {

/// Checks the invariants at the top of `ir.h`. Returns the first that is broken, or nothing.
std::string findBrokenInvariant(Module& module, const Function& function);

}  // namespace spry::ir

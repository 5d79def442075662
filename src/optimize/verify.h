#pragma once

#include <string>

#include "optimize/module.h"

namespace spry::optimize {

/// Checks the invariants at the top of `ir.h`. Returns the first that is broken, or nothing.
std::string findBrokenInvariant(Module& module, const Function& function);

}  // namespace spry::optimize

// Functions and calls. An argument is copied into a variable of the caller's, whose pointer is passed, and copied back
// afterwards if it is an output.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

void lowerFunctions(Context& context, const Tree& tree);

Id callFunction(Context& context, const Expr* call);

/// For a built-in that calls the function itself.
Id functionId(Context& context, const Function& function);

}  // namespace spry::lower

// Appendix A of ESSL 1.00: the forms of loops and of indexing that an implementation may lack. The resource limits say
// which it has.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// For `while` and `do`.
void checkWhileLimits(Context& context, const Stmt& loop);

/// `start` is the first statement in the parentheses, and `loop` has its body.
void checkForLimits(Context& context, const Stmt* start, const Stmt& loop);

/// Call once the function's loops have been checked.
void checkIndexLimits(Context& context, const Function& function);

}  // namespace spry::glsl

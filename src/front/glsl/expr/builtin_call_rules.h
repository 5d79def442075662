#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// Checks what a signature cannot say: constant arguments and their ranges, memory qualifiers, where a call may stand.
void checkBuiltinCall(Context& context, const Expr* call, Subject at);

}  // namespace spry::glsl

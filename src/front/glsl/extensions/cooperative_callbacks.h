// The signatures of the functions that GL_NV_cooperative_matrix2 calls back: to decode, combine or map elements.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// For a call whose arguments are of the right kinds.
void checkCallbacks(Context& context, const Expr* call, Subject at);

}  // namespace spry::glsl

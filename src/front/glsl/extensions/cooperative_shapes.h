// Whether the sizes, uses and components of the cooperative matrices and vectors in one call go together.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// For a call whose arguments are of the right kinds. A specialization constant fits any size.
void checkCooperativeShapes(Context& context, const Expr* call, Subject at);

}  // namespace spry::glsl

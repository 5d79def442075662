// The combinations of storage classes and semantics that the Vulkan memory model allows in atomics and barriers.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// For any call of a built-in function.
void checkMemorySemantics(Context& context, const Expr* call, Subject at);

}  // namespace spry::glsl

#pragma once

#include "tree/type.h"

namespace spry {

/// OpenGL's constant for a type that is not an array, such as `GL_FLOAT_VEC4`. 0 if it has none.
std::uint32_t glTypeOf(const Type* type);

}  // namespace spry

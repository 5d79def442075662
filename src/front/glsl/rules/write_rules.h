// What a shader may write to.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// Reports why `target` cannot be written, if it cannot.
bool checkWritable(Context& context, const Expr* target, Subject at);

}  // namespace spry::glsl

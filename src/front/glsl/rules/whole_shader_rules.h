// The rules that relate declarations and statements from anywhere in a source.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// `end` is the end of the source, where a declaration that never came is reported.
void checkWholeShader(Context& context, Location end);

}  // namespace spry::glsl

#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// Checks what the signatures of the extensions' functions cannot say.
void checkExtensionCall(Context& context, Expr* call, Subject at);

}  // namespace spry::glsl

// Explains names that mean nothing: by the version or extension that they need, or with a near miss.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// Each reports the name once; later uses get the error type silently.
Expr* reportUndeclared(Context& context, Name name, Location location);
Expr* reportUnknownFunction(Context& context, Name name, Location location);
void reportUnknownType(Context& context, Name name, Location location);

}  // namespace spry::glsl

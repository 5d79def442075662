#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

Expr* checkNumber(Context& context, Subject token);

/// `token` has its quotes.
Expr* checkString(Context& context, Subject token);

}  // namespace spry::glsl

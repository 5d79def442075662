#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// For a row of `Form::Cooperative`: checks the arguments that its signature calls `any`, and sets the result's type.
void checkCooperativeCall(Context& context, Expr* call, Subject at);

}  // namespace spry::glsl

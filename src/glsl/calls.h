#pragma once

#include "glsl/context.h"

namespace spry::glsl {

/// Chooses the overload, and may replace the arguments by their conversions.
Expr* checkCall(Context& context, Name name, std::span<Expr*> arguments, Location location);

/// The rows with this name, whether or not their gates are open.
std::span<const BuiltinFunction* const> builtinFunctionsNamed(Context& context, Name name);

}  // namespace spry::glsl

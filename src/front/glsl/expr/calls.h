#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// Chooses the overload, and may replace the arguments by their conversions.
Expr* checkCall(Context& context, Name name, std::span<Expr*> arguments, Location location);

/// As `checkCall`, for a function that stands for others and is never called itself.
Expr* checkCallOfSignature(Context& context, Function& signature, std::span<Expr*> arguments, Location location);

/// The rows with this name, whether or not their gates are open.
std::span<const BuiltinFunction* const> builtinFunctionsNamed(Context& context, Name name);

/// `callee` has a subroutine type.
Expr* checkSubroutineCall(Context& context, const Expr* callee, std::span<Expr*> arguments);

}  // namespace spry::glsl

// Calls of the shader's own functions.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// Calls the overload whose conversions cost least in all. `object` is for a method, and may be null.
/// Returns null, and reports nothing, if none takes the arguments and `mayFail` is set.
Expr* callRoutine(Context& context, std::span<Routine* const> candidates, Expr* object,
                  std::span<Expr* const> arguments, Subject at, bool mayFail = false);

/// Whether no overload could fit the arguments better.
bool takesAsTheyAre(const Context& context, const Routine& routine, std::span<Expr* const> arguments);

/// The name and the parameter types, as in "f(float2, out int)".
std::string describeRoutine(const Routine& routine);

/// Passes in place, or by value, what a function turned out not to change.
void settleParameters(Context& context, const Routine& routine);

}  // namespace spry::hlsl

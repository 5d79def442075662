// Calls of the shader's own functions.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// Nothing if the parameter cannot take the argument.
std::optional<std::uint64_t> costOfArgument(const Context& context, const Variable& parameter, const Type* argument);
/// What the conversions of the arguments cost in all. Nothing if the routine cannot take them.
std::optional<std::uint64_t> costOfCall(const Context& context, const Routine& routine,
                                        std::span<Expr* const> arguments);

/// What converts to another struct is known only from that one's members.
bool mayConvertByMembers(const Context& context, const Expr* argument);

/// Says that none of `candidates` takes the arguments.
Expr* reportMismatch(Context& context, std::span<Routine* const> candidates, std::span<Expr* const> arguments,
                     Subject at);

/// `object` is for a method, and may be null. There is an argument for each other parameter.
Expr* callRoutine(Context& context, Routine& routine, Expr* object, std::span<Expr* const> arguments, Subject at);

/// The name and the parameter types, as in "f(float2, out int)".
std::string describeRoutine(const Routine& routine);

/// Passes in place, or by value, what a function turned out not to change.
void settleParameters(Context& context, const Routine& routine);

}  // namespace spry::hlsl

// Numbers without a suffix, which take their type from what they meet. They have `Property::Literal`.
//
// Each has the 32-bit type that it gets if it meets nothing else. A float keeps its components a second time, as
// doubles, after the first. An unsigned one is too large for `int`, and counts as signed.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// `narrow` is what is rounded to `float`.
Expr* untypedReal(Context& context, double exact, double narrow, Location location);

/// The scalar in which these are combined, if all are untyped and 32 bits would lose something. Otherwise `Count`.
Scalar wideScalarOf(const Context& context, std::initializer_list<const Expr*> operands);

/// `result` of an operation on `operands`. If all are untyped and it is constant, so is it.
Expr* keepUntyped(Context& context, Expr* result, std::initializer_list<const Expr*> operands);

/// Lets an operation at run time on nothing but untyped numbers keep their digits for the float type that it meets.
/// `operands` are those of `result`, without a condition.
Expr* keepDigits(Expr* result, std::initializer_list<const Expr*> operands);

/// For an operation that only the low bits of its operands decide: lets a large decimal number wrap round, so that it
/// takes the signed type of `other`.
Expr* wrapToMeet(Context& context, Expr* operand, const Expr* other);

}  // namespace spry::hlsl

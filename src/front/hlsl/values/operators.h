// The operators on numbers. Each works on components, also on a matrix's.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

constexpr bool isShift(Op op) { return op == Op::ShiftLeft || op == Op::ShiftRight; }

Expr* checkUnary(Context& context, Op op, Expr* operand, Subject at);
Expr* checkPlus(Context& context, Expr* operand, Subject at);
Expr* checkBinary(Context& context, Op op, Expr* left, Expr* right, Subject at);

/// The `?:` operator.
Expr* checkConditional(Context& context, Expr* condition, Expr* whenTrue, Expr* whenFalse, Subject at);
/// Evaluates all three, and chooses each component by its own condition.
Expr* checkSelection(Context& context, Expr* condition, Expr* whenTrue, Expr* whenFalse, Subject at);

/// The right operand of a shift of `shifted`, of which only the low bits count.
Expr* shiftCount(Context& context, Expr* count, Scalar shifted, Subject at);

}  // namespace spry::hlsl

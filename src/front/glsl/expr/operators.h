#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// `Op::Add` stands for unary plus.
Expr* checkUnary(Context& context, Op op, Expr* operand, Subject at);
Expr* checkBinary(Context& context, Op op, Expr* left, Expr* right, Subject at);
/// `op` is `Op::Assign`, or the operator of a compound assignment.
Expr* checkAssignment(Context& context, Op op, Expr* target, Expr* value, Subject at);
Expr* checkConditional(Context& context, Expr* condition, Expr* whenTrue, Expr* whenFalse, Subject at);
Expr* checkComma(Context& context, Expr* left, Expr* right, Subject at);

}  // namespace spry::glsl

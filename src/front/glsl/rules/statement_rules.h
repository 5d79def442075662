#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// For `if`, loops and `?:`.
Expr* checkCondition(Context& context, Expr* condition);

/// For the last part in the parentheses of `for`.
Expr* checkLoopStep(Context& context, Expr* step);

/// Checks the selector and the labels, and gives the labels the selector's type.
void checkSwitch(Context& context, Stmt& stmt);

/// For `break`, `continue` and `return`.
void checkJump(Context& context, Stmt& stmt, Subject at);

}  // namespace spry::glsl

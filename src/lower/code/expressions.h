#pragma once

#include "lower/module/context.h"

namespace spry::lower {

/// Evaluates `expr`. Gives 0 for one of type void.
Id valueOf(Context& context, const Expr* expr);

/// As `valueOf`, but a struct or array never keeps the layout of the memory that it came from.
Id plainValueOf(Context& context, const Expr* expr);

/// Evaluates `expr` for its effects alone.
void evaluate(Context& context, const Expr* expr);

/// Other parameters are pointers, which the function may write through.
inline bool isPassedByValue(const Variable& variable) {
  return variable.isParameter && variable.qualifiers.has(Flag::Const) &&
         (variable.isCopied || !variable.type->has(Trait::Opaque));
}

}  // namespace spry::lower

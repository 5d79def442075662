#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// May replace the arguments by their conversions.
Expr* checkConstructor(Context& context, const Type* type, std::span<Expr*> arguments, Subject at);
/// For `(type) operand`.
Expr* checkCast(Context& context, const Type* type, Expr* operand, Subject at);

/// `nonuniformEXT(value)`.
Expr* checkNonUniform(Context& context, std::span<Expr*> arguments, Subject at);

/// Converts an expression or a braced list to `type`. The result has the lengths that `type` leaves open.
Expr* checkInitializer(Context& context, const Type* type, Expr* initializer, Subject at);

/// The parser's node for a braced list, before its type is known.
inline bool isInitializerList(const Expr* expr) { return expr->op == Op::Construct && expr->type->isVoid(); }

}  // namespace spry::glsl

// Buffer references, and the other values that are made from an address.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

Expr* dereference(Context& context, Expr* reference, Subject at);

/// `+` and `-` where an operand is a reference. They count in whole blocks.
Expr* checkReferenceArithmetic(Context& context, Op op, Expr* left, Expr* right, Subject at);

/// Whether a constructor converts to or from an address.
bool isAddressConversion(const Type* type, std::span<Expr* const> arguments);
Expr* convertAddress(Context& context, const Type* type, Expr* argument, Subject at);

}  // namespace spry::glsl

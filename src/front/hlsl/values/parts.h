// The members, elements and fields of a value.
#pragma once

#include "front/hlsl/values/steps.h"

namespace spry::hlsl {

/// These two are not checked. Of a value that was just put together, they give what went in.
Expr* memberOf(Context& context, Expr* whole, std::uint32_t position, Location location);
Expr* elementOf(Context& context, Expr* whole, Expr* index, Location location);

Expr* fieldOf(Context& context, Expr* object, const Field& field, Subject at);
/// `word` with `value` in the bits of `field`.
Expr* insertBits(Steps& steps, Expr* word, Expr* value, const Field& field);

/// For a variable or an element of it: the same of another array.
Expr* parallelTo(Context& context, const Expr* block, Variable* array);
/// The value for a buffer's variable, or for an element of an array of them.
Expr* bufferAt(Context& context, Expr* block);

}  // namespace spry::hlsl

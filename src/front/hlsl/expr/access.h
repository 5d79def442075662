// Members, swizzles and indices.
#pragma once

#include "front/hlsl/values/steps.h"

namespace spry::hlsl {

/// What a variable, uniform, field or constant stands for where it is named. A field is one of `object`.
Expr* useEntity(Context& context, const Entity& entity, Expr* object, Subject at);

Expr* checkDot(Context& context, Expr* object, const Token& name);
Expr* checkIndex(Context& context, Expr* whole, Expr* index, Subject at);

/// These two are not checked. Of a value that was just put together, they give what went in.
Expr* memberOf(Context& context, Expr* whole, std::uint32_t position, Location location);
Expr* elementOf(Context& context, Expr* whole, Expr* index, Location location);

Expr* fieldOf(Context& context, Expr* object, const Field& field, Subject at);
/// `word` with `value` in the bits of `field`.
Expr* insertBits(Steps& steps, Expr* word, Expr* value, const Field& field);

/// The scope of the class that `type` is or holds as a constant buffer; else null.
Scope* classScopeOf(const Type* type);

}  // namespace spry::hlsl

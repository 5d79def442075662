// Members, swizzles and indices.
#pragma once

#include "front/hlsl/values/steps.h"

namespace spry::hlsl {

/// What a variable, uniform, field or constant stands for where it is named. A field is one of `object`.
Expr* useEntity(Context& context, const Entity& entity, Expr* object, Subject at);

Expr* checkDot(Context& context, Expr* object, const Token& name);
Expr* checkIndex(Context& context, Expr* whole, Expr* index, Subject at);

/// The scope of the class that `type` is or holds as a constant buffer; else null.
Scope* classScopeOf(const Type* type);

}  // namespace spry::hlsl

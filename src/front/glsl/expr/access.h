// Names, and the operators that reach into a value.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

Expr* checkName(Context& context, Name name, Location location);
Expr* checkIndex(Context& context, Expr* whole, Expr* index, Subject at);
/// A member or a swizzle.
Expr* checkSelection(Context& context, Expr* whole, Name field, Location location);
/// `.length()`, the only method.
Expr* checkMethod(Context& context, Expr* object, std::span<Expr*> arguments, Subject name);

}  // namespace spry::glsl

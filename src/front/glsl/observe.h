// Tells the observer of GLSL's names. Each of these needs the context to have one.
#pragma once

#include <span>

#include "front/glsl/context.h"
#include "source/observer.h"

namespace spry::glsl {

/// In the current scope. Functions and block names have their own ways, since one symbol stands for several.
[[gnu::cold]] void tellDeclared(Context& context, const Symbol& symbol);
[[gnu::cold]] void tellUsed(Context& context, const Symbol& symbol, Location at);

/// Those of a function without a body, which get a scope from one parenthesis to the other.
[[gnu::cold]] void tellParameters(Context& context, std::span<Variable* const> parameters, Location first,
                                  Location last);

/// `call` is the checked call of one of `functions`, or an error.
[[gnu::cold]] void tellCalled(Context& context, const Symbol& functions, const Expr* call, Location at);

}  // namespace spry::glsl

#pragma once

#include "front/hlsl/context.h"
#include "target/term.h"

namespace spry::hlsl {

/// The token may end in a swizzle, as `1.xxx` does.
Expr* checkNumber(Context& context, const Token& token);
Expr* checkCharacter(Context& context, const Token& token);

/// A constant that HLSL names itself, such as `RAY_FLAG_NONE`; else null.
Expr* findConstant(Context& context, Name name, Location location);

Terms listConstants();

}  // namespace spry::hlsl

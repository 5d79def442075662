#pragma once

#include "lower/module/context.h"

namespace spry::lower {

/// A call of a built-in, or of a function that the shader has declared as an instruction.
Id callInstruction(Context& context, const Expr* call);

}  // namespace spry::lower

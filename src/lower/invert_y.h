// `--invert-y`. The position is negated as a vertex leaves the shader, so it does not matter how it was written.
#pragma once

#include "lower/context.h"

namespace spry::lower {

/// Goes before each return without a value.
void invertYOnReturn(Context& context);

/// Goes before each instruction of `EmitVertex`'s family.
void invertYOnEmit(Context& context, spv::Op instruction);

}  // namespace spry::lower

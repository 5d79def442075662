// An HLSL entry point has parameters and a result, and SPIR-V's has none. So it is called from a new function, which
// copies the stage's inputs to its arguments, and its results to the outputs.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

bool mayBeEntryPoint(const Context& context, Name function);
void defineEntryPoint(Context& context);

}  // namespace spry::hlsl

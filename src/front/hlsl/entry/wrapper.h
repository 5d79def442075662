// An HLSL entry point has parameters and a result, and SPIR-V's has none. So it is called from a new function, which
// copies the stage's inputs to its arguments, and its results to the outputs.
#pragma once

#include "front/hlsl/entry/interface.h"

namespace spry::hlsl {

/// Declares the interface, and makes `EntryPoint::function`. That first calls `initializer`, if there is one.
/// `hasOtherUse` says whether any code, or another entry point, calls `routine` too.
void wrapEntryPoint(Interface& interface, Routine& routine, Function* initializer, bool hasOtherUse);

}  // namespace spry::hlsl

#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// `RayDesc` or `BuiltInTriangleIntersectionAttributes`, which is declared when it is first named; else null.
const Type* declareRayStruct(Context& context, Name name);

/// Makes the parameters of a ray stage's entry point the variables that the pipeline passes.
void bindRayParameters(Context& context, Routine& entry);

}  // namespace spry::hlsl

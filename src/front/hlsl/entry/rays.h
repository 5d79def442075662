#pragma once

#include <vector>

#include "front/hlsl/entry/interface.h"

namespace spry::hlsl {

/// Whether the options ask for SPV_NV_ray_tracing in place of the KHR extension.
bool usesNvRays(const Context& context);

/// `RayDesc` or `BuiltInTriangleIntersectionAttributes`, which is declared when it is first named; else null.
const Type* declareRayStruct(Context& context, Name name);

/// Declares what the pipeline passes to a ray stage's entry point, and returns the arguments for its function. Where
/// that has no other use, its parameters become those very variables, and it takes no arguments.
std::vector<Expr*> bindRayParameters(Interface& interface, Routine& routine, bool hasOtherUse);

}  // namespace spry::hlsl

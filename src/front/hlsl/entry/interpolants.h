// The functions that read a fragment's input at another place than the entry point was given it. Their argument names
// a parameter, and is pointed at the input behind that once the inputs are declared.
#pragma once

#include "front/hlsl/entry/interface.h"
#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {

Expr* evaluateAttribute(Call& call);
Expr* attributeAtVertex(Call& call);

/// `inputs` has a node for each parameter of `entry`, or null. In a function that this calls, a parameter stands for an
/// input if each call gives it the same one.
void bindInterpolants(Context& context, const Function& entry, std::span<IoNode* const> inputs);

}  // namespace spry::hlsl

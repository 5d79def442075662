// A method works on its object itself, and an `out` or `inout` argument that others can see is that very memory.
//
// SPIR-V cannot pass a pointer into such memory. So the function gets a copy for each place that it is called on, in
// which the parameter is replaced by the way to that place. Only the indices on that way are still passed.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// Whether a call has an argument for which a copy would not do.
bool passesInPlace(const Expr& call);

/// Reports a target that no atomic operation can work on. A parameter passes until its arguments are known.
bool checkAtomicMemory(Context& context, Expr* target, Subject at);

/// Makes the copies, and leads the calls to them. Call it when no other pass will change the code.
void passArgumentsInPlace(Context& context);

}  // namespace spry::hlsl

// DXC's bindings. Every resource that is declared takes one, whether it is used or not.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// A constant buffer comes after the resources in it, which are the claims from `own` on. If it has nothing else, it
/// takes no binding.
void moveClaimBehindMembers(Context& context, std::size_t own, bool isEmpty);

/// Places the claims, their counters and the heaps.
void numberResources(Context& context);

}  // namespace spry::hlsl

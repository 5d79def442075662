// Some code means something else in each stage, or in each entry point. This settles it for each, in a copy of the
// function where entry points that differ in it share one.
#pragma once

#include <span>

#include "front/hlsl/entry/interface.h"

namespace spry::hlsl {

/// The copies have expressions of their own, so call it when no other pass holds on to any.
void specializeCode(Context& context, std::span<Interface> interfaces);

}  // namespace spry::hlsl

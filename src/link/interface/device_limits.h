// What a device must have room for to run a stage. The GLSL front end has checked what its specification makes an
// error.
#pragma once

#include "link/common/context.h"

namespace spry::link {

/// Call when the inputs and outputs have their locations.
void checkDeviceLimits(const Context& context, const EntryPoint& entry);

}  // namespace spry::link

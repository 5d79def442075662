// Gives locations to the inputs, outputs and OpenGL uniforms that have none. It never picks one that is taken, and
// what two stages know by one name gets one location.
#pragma once

#include "link/common/context.h"

namespace spry::link {

void mapLocations(const Context& context, Stages stages);

}  // namespace spry::link

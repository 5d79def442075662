// Vulkan cannot bind a struct that holds samplers or images. This makes each such member a uniform or parameter of its
// own, named by its path, as in "material.maps[1]". An int keeps its place in the struct.
#pragma once

#include "link/common/context.h"

namespace spry::link {

void splitOpaqueMembers(const Context& context, Unit& unit);

}  // namespace spry::link

// Vulkan has no arrays of arrays of descriptors. This gives each such array one dimension, with its elements in the
// order that OpenGL binds them: the last index runs fastest.
#pragma once

#include "link/common/context.h"

namespace spry::link {

/// Reports the module as invalid where the arrays stay as they are.
void flattenResourceArrays(const Context& context, Unit& unit);

}  // namespace spry::link

#pragma once

#include "hlsl/context.h"

namespace spry::hlsl {

/// Members lie where glslang or DXC puts them. This warns of each place that Vulkan does not allow, in the blocks and
/// in what pointers lead to.
void checkLayouts(Context& context);

}  // namespace spry::hlsl

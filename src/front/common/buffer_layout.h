// HLSL's packing and explicit offsets can put a member where Vulkan does not allow it.
#pragma once

#include "front/common/front_end_context.h"

namespace spry {

/// Adds a flaw to the unit for each such place in the block. `whole` stands for a member that the source does not
/// declare. `resource` is null for what a pointer leads to.
void checkBufferLayout(FrontEndContext& context, const Record& block, Subject whole, const Variable* resource);

}  // namespace spry

// Where the members of a block lie.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// For a block in memory: `offset` and `align`, overlaps, and the size of the whole.
void checkOffsets(Context& context, Record& block);

/// For an input or output block. If any member has a location, each gets one, and the block keeps none.
void placeMemberLocations(Context& context, Record& block, const Type* instance, Subject at);

}  // namespace spry::glsl

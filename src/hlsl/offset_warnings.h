#pragma once

#include "source/diagnostics.h"
#include "tree/unit.h"

namespace spry::hlsl {

/// Members lie where glslang or DXC puts them. This warns of each place that Vulkan does not allow.
void warnOfInvalidOffsets(const Unit& unit, Diagnostics& diagnostics);

}  // namespace spry::hlsl

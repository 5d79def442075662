// From code that was read without a stage to the unit's entry points.
#pragma once

#include <vector>

#include "front/hlsl/entry/interface.h"

namespace spry::hlsl {

/// Fills `Unit::entryPoints`, and reports what their stages forbid. Returns one interface for each, or none if the
/// source is only checked and has no entry point.
std::vector<Interface> defineEntryPoints(Context& context);

}  // namespace spry::hlsl

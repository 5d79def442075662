// The device's limits on the numbers in a stage's layout.
#pragma once

#include <string>

#include "builtins/variable.h"
#include "tree/unit.h"

namespace spry {

/// Null if the setting has no limit.
LimitField limitOn(Mode mode, const EntryPoint& entry);

/// As "256 (MaxGeometryOutputVertices)", with the name that a `.conf` file has for it.
std::string describeLimit(const ResourceLimits& limits, LimitField limit);

}  // namespace spry

// The implementation limits that shaders are checked against, and that constants such as `gl_MaxDrawBuffers` show.
#pragma once

namespace spry {

struct ResourceLimits {
#define SPRY_LIMIT(field, name, value) int field = value;
#include "spry/resource_limits.def"
#undef SPRY_LIMIT

  bool operator==(const ResourceLimits&) const = default;
};

}  // namespace spry

#pragma once

#include <span>

#include "source/diagnostics.h"
#include "tree/unit.h"

namespace spry {

/// Reports a mesh shader that sets a constant count of vertices or primitives above its maximum. The maximum may be
/// declared after the call, or in another source, so this takes all its code.
void checkMeshCounts(const EntryPoint& entry, std::span<Function* const> functions, Diagnostics& diagnostics);

}  // namespace spry

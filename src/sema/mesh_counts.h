#pragma once

#include "source/diagnostics.h"
#include "tree/unit.h"

namespace spry {

/// Reports a mesh shader that sets a constant count of vertices or primitives above its maximum. The maximum may be
/// declared after the call, or in another source, so this is for a whole unit.
void checkMeshCounts(const Unit& unit, Diagnostics& diagnostics);

}  // namespace spry

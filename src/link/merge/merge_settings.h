// What the sources of a stage say about the stage as a whole: version, extensions and layout.
#pragma once

#include "link/common/context.h"

namespace spry::link {

/// Adds the settings of `unit` to `stage`.
void mergeSettings(const Context& context, Unit& stage, const Unit& unit);

/// Applies a vertex count that one source declared to the per-vertex arrays of the others.
void sizePerVertexArrays(const Context& context, const Unit& stage);

}  // namespace spry::link

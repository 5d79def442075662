#pragma once

#include "source/capacity.h"
#include "source/diagnostics.h"
#include "tree/type.h"

namespace spry {

/// Stops the compile if arrays and structs nest too deeply in the type.
inline const Type* checkDepth(const Type* type, Subject at, Diagnostics& diagnostics) {
  if (type->depth <= capacity::kTypeNesting) return type;
  diagnostics.fatal(at, "nesting", "the type nests deeper than the limit of {} levels", capacity::kTypeNesting);
}

}  // namespace spry

#pragma once

#include "source/capacity.h"
#include "source/diagnostics.h"
#include "tree/type.h"

namespace spry {

/// Stops the compile if arrays and structs nest too deeply or too widely in the type.
inline const Type* checkTypeSize(const Type* type, Subject at, Diagnostics& diagnostics) {
  if (type->depth > capacity::kTypeNesting)
    diagnostics.fatal(at, "nesting", "the type nests deeper than the limit of {} levels", capacity::kTypeNesting);
  if (type->nestedMembers > capacity::kNestedMembers) {
    diagnostics.fatal(at, "too-many-members",
                      "with those of the structs in it, the type has more than the limit of {} members",
                      capacity::kNestedMembers);
  }
  return type;
}

}  // namespace spry

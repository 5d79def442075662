#pragma once

#include "source/capacity.h"
#include "source/diagnostics.h"
#include "tree/type.h"

namespace spry {

/// Stops the compile if arrays and structs nest too deeply or too widely in the type.
inline const Type* checkTypeSize(const Type* type, Subject at, Diagnostics& diagnostics) {
  if (type->depth > capacity::kTypeNesting) diagnostics.fatal(at, Problem::TypeNestsTooDeeply, capacity::kTypeNesting);
  if (type->nestedMembers > capacity::kNestedMembers) {
    diagnostics.fatal(at, Problem::TooManyNestedMembers, capacity::kNestedMembers);
  }
  return type;
}

}  // namespace spry

#pragma once

#include "tree/unit.h"

namespace spry {

/// An error in a stage as a whole. `at` may be empty.
template <class... Arguments>
void linkError(Diagnostics& diagnostics, const Unit& unit, Subject at, const char* code, const char* message,
               const Arguments&... arguments) {
  diagnostics.error(at, code, "Linking {} stage: {}", stageName(unit.language.stage), format(message, arguments...));
}

}  // namespace spry

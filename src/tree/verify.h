#pragma once

#include "tree/unit.h"

namespace spry {

/// Asserts what lowering takes for granted in the code of a unit that has had no error. For checked builds.
void verifyTree(const Unit& unit);

}  // namespace spry

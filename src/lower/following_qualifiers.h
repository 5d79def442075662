// Some qualifiers are written on one declaration, and count wherever its values come from or go to.
#pragma once

#include "tree/unit.h"

namespace spry::lower {

/// Marks the operations that feed what is `precise`, the resources behind a copy that is coherent or volatile, and the
/// uses of resources that a non-uniform value picks. The optimizer does the last more exactly, if it is to run.
void followQualifiers(Unit& unit, bool isOptimized);

}  // namespace spry::lower

#pragma once

#include "tree/unit.h"

namespace spry::lower {

/// Sets `Property::Precise` on each arithmetic operation whose result can flow into something that is `precise`.
void markPreciseOperations(Unit& unit);

}  // namespace spry::lower

#pragma once

#include "source/diagnostics.h"
#include "tree/stmt.h"

namespace spry {

/// Reports a statement before the first label, and labels that repeat. Skips those that are not constant integers.
void checkSwitchLabels(const Stmt& stmt, Diagnostics& diagnostics);

}  // namespace spry

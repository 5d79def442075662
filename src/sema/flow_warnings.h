// Warnings that need the flow of control: a read of an uninitialised variable, and a missing return.
#pragma once

#include "tree/unit.h"

namespace spry {

/// For a unit that has had no errors.
void warnAboutFlow(const Unit& unit, Diagnostics& diagnostics);

}  // namespace spry

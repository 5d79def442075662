// Turns the checked sources of a stage into a program that is ready to be lowered.
#pragma once

#include <span>

#include "tree/unit.h"

namespace spry {

struct Options;

/// Joins `units`, which are all of one stage, into the first of them.
void linkStage(std::span<Unit* const> units, const Options& options, Workspace& workspace, Tree& tree);

}  // namespace spry

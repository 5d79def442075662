// Gives bindings and locations to the declarations that have none. It never picks one that is already taken.
#pragma once

#include <span>

#include "tree/unit.h"

namespace spry {

struct Options;

/// `stages` are linked, and in pipeline order.
void mapInterfaces(std::span<Unit* const> stages, const Options& options, Workspace& workspace, const Tree& tree);

}  // namespace spry

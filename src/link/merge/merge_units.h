// Joins the sources of one stage. They share their globals and functions by name.
#pragma once

#include "link/common/context.h"

namespace spry::link {

/// Moves everything into the first of `units`.
void mergeUnits(const Context& context, std::span<Unit* const> units);

}  // namespace spry::link

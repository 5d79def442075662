// Lists what a linked program's code uses, in the manner of OpenGL's program interface queries.
#pragma once

#include <span>

#include "spry/reflection.h"
#include "tree/unit.h"

namespace spry {

struct ReflectionOptions;

/// `stages` are in the order of `Stage`.
Reflection listActiveResources(std::span<Unit* const> stages, const Tree& tree, const ReflectionOptions& options,
                               Diagnostics& diagnostics);

}  // namespace spry

// A parser reads on after an error, and may then find the function that it missed.
#pragma once

#include <span>

#include "source/source_manager.h"
#include "spry/diagnostic.h"
#include "tree/unit.h"

namespace spry {

/// Rewords the errors about calls of functions that `unit` defines further down.
void pointToLaterDefinitions(const Unit& unit, SourceManager& sources, std::span<Diagnostic> reported);

}  // namespace spry

// The typed tree as text, in the notation of glslang's `-i`.
#pragma once

#include <string>

#include "tree/unit.h"

namespace spry {

/// For a unit that has had no errors.
std::string printTree(const Unit& unit, SourceManager& sources);

}  // namespace spry

#pragma once

#include <string>

#include "tree/unit.h"

namespace spry::dump {

/// The lines above the tree: the version, the extensions and the stage's settings.
std::string stageSummary(const Unit& unit);

}  // namespace spry::dump

#pragma once

#include <vector>

#include "tree/unit.h"

namespace spry {

struct Options;

/// The entry point and every function that it or a global's initializer calls, directly or not.
std::vector<Function*> reachableFunctions(const Unit& unit, std::uint32_t functionCount);

/// Reports recursion and calls to functions without a body, and drops the functions that are not wanted.
void checkCalls(Unit& unit, std::uint32_t functionCount, const Options& options, Diagnostics& diagnostics);

}  // namespace spry

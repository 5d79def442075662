#pragma once

#include <cstdint>
#include <memory>

#include "tree.h"

namespace spry::test {

/// Each statement of `main` is tried on the evaluator before it is kept, so the program has no race, and no result that
/// is undefined or rounded.
std::unique_ptr<Program> generateHlsl(std::uint32_t seed);

}  // namespace spry::test

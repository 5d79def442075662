#pragma once

#include <span>
#include <string>

#include "spirv/grammar.h"

namespace spry::spv {

/// The human-readable form that `-H` prints: result, type, then the instruction, indented by its nesting.
/// Words that are no module give a line that says so.
std::string listing(std::span<const Word> words);

}  // namespace spry::spv

#pragma once

#include "spirv/instruction.h"

namespace spry::spv {

/// Mends the capabilities and extensions of a module that was made by rewriting `original`. Drops those for which
/// `original` shows a reason and the module shows none, and adds those that its resources turn out to need.
void updateRequirements(std::vector<Word>& module, std::span<const Word> original);

}  // namespace spry::spv

// Rules that look at one instruction and at what made its operands. Each returns a value that can replace the
// instruction, or 0; it may also change the instruction into a simpler one. None adds an instruction.
#pragma once

#include "ir/module.h"

namespace spry::ir {

/// Applies all of the rules below. The operands must have been resolved.
Id fold(Module& module, Node& node);

/// Computes an operation whose operands are all constants, if the result is defined and no device may differ on whether
/// it is finite and normal.
Id foldConstants(Module& module, const Node& node);

/// Identities that hold for every operand, NaNs and both zeros included.
Id foldAlgebra(Module& module, Node& node);

/// Sees through the instructions that only put values together and take them apart.
Id foldComposite(Module& module, Node& node);
constexpr bool isAboutComposites(Op op) {
  return (op >= Op::VectorExtractDynamic && op <= Op::CopyObject) || op == Op::CopyLogical;
}

}  // namespace spry::ir

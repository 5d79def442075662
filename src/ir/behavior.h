#pragma once

#include "ir/ir.h"

namespace spry::ir {

/// An opcode that the table does not list has an effect.
Behavior behaviorOf(Op op);

/// For an instruction of GLSL.std.450.
Behavior behaviorOf(spv::Glsl instruction);

/// Whether the instruction ends a block other than by a branch.
bool endsFunction(Op op);

}  // namespace spry::ir

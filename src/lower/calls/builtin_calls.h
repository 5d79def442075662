#pragma once

#include "lower/module/emit.h"

namespace spry::lower {

Id callBuiltin(Context& context, const Expr* call);

/// The decorations of a built-in's result.
Marks callMarks(const Expr* call);

/// Ends the block with the instruction that `call` stands for.
void terminateInCall(Context& context, const Expr* call, spv::Op op, Words operands);

/// An instruction that takes no ids but `operands`, with the capability that the grammar says it needs.
Id emitWithCapability(Context& context, spv::Op op, const Type* result, Words operands, Marks marks = {});

}  // namespace spry::lower

#pragma once

#include "lower/emit.h"

namespace spry::lower {

Id callBuiltin(Context& context, const Expr* call);

/// The decorations of a built-in's result.
Marks callMarks(const Expr* call);

/// An instruction that takes no ids but `operands`, with the capability that the grammar says it needs.
Id emitWithCapability(Context& context, spv::Op op, const Type* result, Words operands, Marks marks = {});

}  // namespace spry::lower

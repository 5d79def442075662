#pragma once

#include "lower/module/context.h"

namespace spry::lower {

/// glslang spends an id on the block after each `return`, and one on the value that a function would end with. To skip
/// them too keeps the listings of the two compilers comparable line by line.
inline void skipId(Context& context) { context.module.newId(); }

void lowerDiscard(Context& context);

/// Lowers `first` and the statements after it, as far as they can be reached.
void lowerStatements(Context& context, Stmt* first);

}  // namespace spry::lower

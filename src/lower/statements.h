#pragma once

#include "lower/context.h"

namespace spry::lower {

/// Lowers `first` and the statements after it, as far as they can be reached.
void lowerDiscard(Context& context);
void lowerStatements(Context& context, Stmt* first);

}  // namespace spry::lower

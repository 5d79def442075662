#pragma once

#include "lower/module/context.h"

namespace spry::lower {

/// The entry points, with their interfaces and execution modes. Call it last.
void declareEntryPoints(Context& context);

}  // namespace spry::lower

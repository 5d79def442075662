#pragma once

#include "lower/module/context.h"

namespace spry::lower {

/// The entry point with its interface and execution modes. Call it last.
void declareEntryPoint(Context& context);

}  // namespace spry::lower

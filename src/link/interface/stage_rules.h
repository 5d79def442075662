// The rules for a stage that can be checked only once all of its sources are known.
#pragma once

#include "link/common/context.h"

namespace spry::link {

/// Also finds the entry point.
void checkStage(const Context& context, EntryPoint& entry);

}  // namespace spry::link

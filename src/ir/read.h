// From words to regions.
#pragma once

#include "ir/decoder.h"

namespace spry::ir {

/// Fills `module`. Throws `Unreadable` unless the blocks stand in the order of their nesting, as lowering writes them.
void readModule(Module& module, Decoder& decoder);

}  // namespace spry::ir

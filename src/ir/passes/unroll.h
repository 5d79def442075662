#pragma once

#include "ir/passes/passes.h"

namespace spry::ir {

/// If the loop at the cursor asks for it, and has a test that it passes a known number of times at most, replaces it
/// with that many copies of its body. The cursor is then at the first of the new nodes.
bool unroll(Module& module, Cursor at, Policy& policy);

}  // namespace spry::ir

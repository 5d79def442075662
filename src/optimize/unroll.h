#pragma once

#include "optimize/passes.h"

namespace spry::optimize {

/// If the loop at the cursor asks for it, leaves by one test, and passes that test a known number of times, replaces it
/// with that many copies of its body. The cursor is then at the first of them.
bool unroll(Module& module, Cursor at, Policy& policy);

}  // namespace spry::optimize

// Counting, finding, reversing, extracting and inserting bits in integers of 8, 16 and 64 bits. Vulkan has these
// operations only for 32 bits, so a narrower integer is widened and a wider one is taken in halves.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

bool isSizedBitOperation(const Expr* call);
Id callSizedBitOperation(Context& context, const Expr* call);

}  // namespace spry::lower

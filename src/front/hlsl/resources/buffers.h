// Structured and byte-address buffers. A value of such a type is the address of its block, so that it can be passed
// and stored like any other; where the block is known, the address is never taken.
#pragma once

#include "front/hlsl/intrinsics/intrinsics.h"

namespace spry::hlsl {

/// The value for a buffer's variable, or for an element of an array of them.
Expr* bufferAt(Context& context, Expr* block);
/// The array that a buffer holds.
Expr* elementsOf(Context& context, Expr* buffer);

// For the methods, whose first argument is the buffer.
Access accessOf(const Call& c);
Expr* elementAt(Call& c, Expr* index);
Expr* lengthOf(Call& c);
Expr* refuseMethod(Call& c);

}  // namespace spry::hlsl

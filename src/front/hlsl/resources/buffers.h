// Structured and byte-address buffers. A value of such a type is the address of its block, so that it can be passed
// and stored like any other; where the block is known, the address is never taken.
#pragma once

#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {

/// The array that a buffer holds.
Expr* elementsOf(Context& context, Expr* buffer);
/// The same for a byte-address buffer as 64-bit words, through a second variable for its descriptor.
Expr* wideWordsOf(Context& context, Expr* buffer, Subject at);

// For the methods, whose first argument is the buffer.
Access accessOf(const Call& c);
Expr* elementAt(Call& c, Expr* index);
Expr* lengthOf(Call& c);
Expr* refuseMethod(Call& c);

}  // namespace spry::hlsl

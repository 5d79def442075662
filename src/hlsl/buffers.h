// Structured and byte-address buffers. A value of such a type is the address of its block, so that it can be passed
// and stored like any other; where the block is known, the address is never taken.
#pragma once

#include "hlsl/steps.h"

namespace spry::hlsl {

/// The value for a buffer's variable, or for an element of an array of them.
Expr* bufferAt(Context& context, Expr* block);
/// The array that a buffer holds.
Expr* elementsOf(Context& context, Expr* buffer);

/// The size that `sizeof` and the byte-address buffers give a type: each scalar is aligned to its own size.
std::uint64_t packedSize(const Type* type);

}  // namespace spry::hlsl

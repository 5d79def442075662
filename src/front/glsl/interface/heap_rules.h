// Views of the descriptor heaps: arrays with `layout(descriptor_heap)`, `resourceheap` and `samplerheap` blocks, and
// the buffer types that those hold.
#pragma once

#include "front/glsl/context.h"
#include "front/glsl/specifiers.h"

namespace spry::glsl {

/// Null if the expression cannot be a `heap_offset`.
Expr* checkHeapOffset(Context& context, Expr* offset, Subject at);

/// For a member of a heap block, before it inherits anything.
void checkHeapMember(Context& context, Member& member, const Qualifiers& block);

/// For any global variable or block.
void checkHeapView(Context& context, const Variable& variable, Subject at);

/// Whether `expr` is in a heap itself, rather than in a buffer that a heap describes.
bool isInHeap(const Expr* expr);

}  // namespace spry::glsl

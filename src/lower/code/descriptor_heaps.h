// A heap block, or an array with `layout(descriptor_heap)`, is no variable in SPIR-V, but a view of one of the two
// built-in heaps.
#pragma once

#include "lower/code/place.h"

namespace spry::lower {

Place placeOfHeapView(Context& context, const Variable& view);
/// Moves on from a buffer's descriptor to its `block`.
void enterBuffer(Context& context, Place& place, const Expr* block);

/// For a place that is in the heap itself. The pointer has no type.
Id pointerIntoHeap(Context& context, const Place& place);
/// For a place that has entered a buffer: the same place, from a pointer to the block.
Place openBuffer(Context& context, const Place& place);

}  // namespace spry::lower

// The types that a heap is viewed as. Only the device knows how large a descriptor is, so the offsets and strides of
// whatever holds one are specialization constant formulas. They follow the scalar rules, and a descriptor is aligned
// to its size.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

StorageClass bufferClass(const Type* block);
/// For a block, or for an opaque type.
Id descriptorType(Context& context, const Type* resource);
Id descriptorSize(Context& context, Id descriptor);

Id heapBlockType(Context& context, const Type* block);

}  // namespace spry::lower

// The types that a heap is viewed as. Only the device knows how large a descriptor is, so the offsets and strides of
// whatever holds one are specialization constant formulas. They follow the scalar rules, and a descriptor is aligned
// to its size.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

inline bool isInHeap(const Variable& variable) {
  return variable.qualifiers.has(Flag::DescriptorHeap) || variable.qualifiers.isHeapBlock();
}

/// The built-in heap that holds the variable.
Id heapId(Context& context, const Variable& variable);

/// The type of a pointer into a heap.
Id untypedPointer(Context& context);

StorageClass bufferClass(const Type* block);
/// For a block, or for an opaque type.
Id descriptorType(Context& context, const Type* resource);
Id descriptorSize(Context& context, Id descriptor);

Id heapBlockType(Context& context, const Type* block);

}  // namespace spry::lower

// A variable with `layout(descriptor_heap)` is no variable in SPIR-V, but a view of one of the two built-in heaps.
#pragma once

#include "lower/context.h"

namespace spry::lower {

inline bool isInHeap(const Variable& variable) { return variable.qualifiers.has(Flag::DescriptorHeap); }

/// The built-in heap that holds the variable.
Id heapId(Context& context, const Variable& variable);

/// An untyped pointer to the descriptor that `element`, an index into such a variable, names.
Id descriptorPointer(Context& context, const Expr* element);

/// The block, or the loaded image or sampler.
Id openDescriptor(Context& context, const Expr* element);

/// Whether `expr` is an element of a variable in a heap.
inline bool isHeapElement(const Expr* expr) {
  return expr->op == Op::Index && expr->operand()->op == Op::Variable && isInHeap(*expr->operand()->variable);
}

}  // namespace spry::lower

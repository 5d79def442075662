// A place is a variable or value with the members, indices and swizzles that lead to a part of it. Finding a place
// evaluates its indices and touches no memory, so that one place can be read, written, or both.
#pragma once

#include "lower/code/memory_access.h"
#include "lower/module/emit.h"

namespace spry::lower {

/// The part of a place's way that lies in a descriptor heap, where pointers have no types.
struct HeapPath {
  /// Null for a place outside the heaps.
  const Variable* view = nullptr;
  /// Set if the way leaves the heap through a buffer's descriptor: the block, and the number of indices before it.
  const Expr* buffer = nullptr;
  std::size_t steps = 0;
};

struct Place {
  /// A pointer, or a value if `isValue`.
  Id base = 0;
  bool isValue = false;
  WordList indices;
  /// The SPIR-V type that the indices lead to.
  Id reached = 0;
  /// Set if the indices lead to an array of a matrix's rows: the column that is meant, whose type `reached` then is.
  Id column = 0;
  /// Applies after the indices, if it has components.
  Swizzle swizzle{};
  /// An index into the vector, after the swizzle.
  Id component = 0;
  /// The type of the whole expression.
  const Type* type = nullptr;
  Marks marks;
  MemoryAccess access;
  HeapPath heap;
  /// Whether it is, or is part of, a position whose y is stored negated.
  bool invertsY = false;
};

Place placeOf(Context& context, const Expr* expr);

/// The place that is all of a variable.
Place placeAt(Context& context, Id pointer, const Type* type);

Place placeOfValue(Context& context, Id value, const Type* type);

/// The same place with its pointer computed now, where one pointer can stand for it.
Place resolved(Context& context, const Place& place);

/// Structs and arrays come in the layout that they are stored in.
Id load(Context& context, Place place);
Id loadFrom(Context& context, const Expr* expr);
void store(Context& context, Place place, Id value);

/// Stores what a call has put out, converting it from the parameter's `type`.
void storeOutput(Context& context, const Place& place, Id value, const Type* type);

/// For a place in memory that is no swizzle of several components.
Id pointerTo(Context& context, Place place);

}  // namespace spry::lower

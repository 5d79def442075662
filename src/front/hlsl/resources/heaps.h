// The descriptor heaps. Each is one binding that is viewed as arrays of several types, and an element becomes a
// resource when it is converted to one.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

Expr* useHeap(Context& context, Location location);
Expr* indexHeap(Context& context, Expr* index, Subject at);

struct Heap {
  std::string_view name;
  /// They share its binding.
  std::vector<Variable*> views{};
  bool isUsed = true;
};

/// Of resources, of samplers, and of the resources' counters.
std::array<Heap, 3> listHeaps(Context& context);
/// The heaps take the first bindings that are free.
void placeHeaps(Context& context);

}  // namespace spry::hlsl

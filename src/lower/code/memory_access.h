// What a load or store must say about itself: its alignment behind a buffer reference, and its coherence under the
// Vulkan memory model.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

struct MemoryAccess {
  Flags flags;
  /// Behind a reference: every power of two that may be a term of the address. Otherwise 0.
  std::uint64_t offsetBits = 0;
  MemoryLayout layout;
  /// Whether the memory model orders this memory between invocations.
  bool isShared = false;

  bool isPlain() const { return flags.empty() && offsetBits == 0; }
  /// Moves on from a value of type `whole` to a member, or to any element or component.
  void enterPart(LayoutCache& layouts, const Type* whole, std::uint32_t position);
};

enum class Direction : std::uint8_t { Read, Write };

MemoryAccess memoryAccessOf(Context& context, const Expr* expr);
/// For a cooperative access that starts at `element`. Its alignment matters more, so a constant index counts in full.
MemoryAccess matrixAccessOf(Context& context, const Expr* element);

/// Appends the mask of memory operands and their values, unless there are none and `always` is false.
void appendMemoryOperands(Context& context, const MemoryAccess& access, Direction direction, WordList& operands,
                          bool always = false);

/// The same for an image: returns the bits of its image operands, and appends their values.
Word texelAccessOperands(Context& context, const Expr* image, Direction direction, WordList& values);

/// A memory scope as a constant, with the capability that it needs.
Id scopeId(Context& context, spv::Scope scope);
void requireScope(Context& context, spv::Scope scope);

/// What `coherent` means, and the scope of an atomic or barrier that names none.
spv::Scope defaultScope(const Context& context);

void declareMemoryModel(Context& context);

}  // namespace spry::lower

// Finds a template's arguments by unifying its patterns with what they are to stand for.
#pragma once

#include <span>

#include "front/hlsl/templates/patterns.h"

namespace spry::hlsl {

/// Whether two arguments mean the same. Constants go by their values, and textures of any format are interchangeable.
bool isEquivalent(const Pattern* a, const Pattern* b);

/// Binds the parameters of `pattern` in `deduced`, so that it is `actual` in all but its formulas. Returns whether
/// that can be done. Parameters in `actual` are another template's, and each is equal only to itself.
bool unify(PatternTable& table, const Pattern* pattern, const Pattern* actual, Arguments& deduced);

/// An argument of a call.
struct Operand {
  const Type* type = nullptr;
  /// A number without a suffix.
  bool isLiteral = false;
};

enum class Closeness : std::uint8_t {
  None,
  /// Only by taking a scalar for a vector of one component.
  Loose,
  Close,
};

/// The same for the parameters of a function, of which there are at least as many as `operands`. Arguments that
/// `deduced` has already were given in the call. A parameter that leaves nothing to deduce is passed over, so that
/// its operand can be converted.
Closeness deduceFromCall(PatternTable& table, ArgumentSpan patterns, std::span<const Operand> operands,
                         Arguments& deduced);

}  // namespace spry::hlsl

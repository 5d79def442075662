// Reading and making constants.
#pragma once

#include <cstdint>
#include <optional>

#include "ir/module.h"

namespace spry::ir {

/// A scalar or vector type whose arithmetic can be done here.
struct Numeric {
  enum class Kind : std::uint8_t { Bool, Integer, Float };

  Kind kind;
  bool isSigned;
  Word width;
  Word lanes;
  Id type;
  Id scalarType;

  std::uint64_t mask() const { return ~std::uint64_t{0} >> (64 - width); }
};

/// Nothing for floats of under 32 bits, and for integers that the module may only store.
std::optional<Numeric> numericOf(Module& module, Id type);

/// The part of a constant composite, or of an undefined one.
Id constantPart(Module& module, const Node& composite, Word index);

/// The bits of one component of a constant, with zeros above them. A scalar stands for each component.
std::uint64_t laneBits(Module& module, const Node& constant, Word lane);

/// The bits of a constant scalar, or of a constant vector whose components are all the same.
std::optional<std::uint64_t> uniformBits(Module& module, const Node& value);

/// The value of an index, if it is a constant that fits 32 bits.
std::optional<Word> indexValue(Module& module, Id index);

Id scalarConstant(Module& module, const Numeric& numeric, std::uint64_t bits);
Id uniformConstant(Module& module, const Numeric& numeric, std::uint64_t bits);

}  // namespace spry::ir

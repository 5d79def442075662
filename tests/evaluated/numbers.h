// HLSL's scalars, and what its operators and intrinsics make of them.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace spry::test {

/// The usual arithmetic conversions turn two of these into the later one.
enum class Scalar : std::uint8_t { Bool, Int16, Uint16, Int, Uint, Int64, Uint64, Half, Float, Double };

/// An integer, extended by its sign, or the bits of a `double` that holds a real number.
using Number = std::uint64_t;

/// Thrown where HLSL leaves the result open, or where a device could round it.
struct Undefined {};

std::string_view nameOf(Scalar scalar);
std::uint32_t bitsOf(Scalar scalar);
bool isSigned(Scalar scalar);
inline bool isReal(Scalar scalar) { return scalar >= Scalar::Half; }
inline bool isInteger(Scalar scalar) { return scalar != Scalar::Bool && !isReal(scalar); }

Number fromReal(double real);
double toReal(Number number);
/// What an integer of `width` bits keeps of the number.
Number wrap(Number number, Scalar scalar, std::uint32_t width);
Number convert(Number number, Scalar from, Scalar to);
/// The bits in a buffer. A real zero has no sign.
std::uint64_t encode(Number number, Scalar scalar);

/// Works on each component by itself. Operands that it does not have are zero.
struct Operation {
  enum Takes : std::uint8_t { Numbers, Bools, Anything, OnlyUint, OnlyFloat, WideIntegers };
  enum Gives : std::uint8_t { Same, Bool, Int, Uint };

  std::string_view name;
  std::size_t arity;
  Number (*onIntegers)(Scalar scalar, Number a, Number b, Number c);
  double (*onReals)(double a, double b, double c) = nullptr;
  Gives gives = Same;
  Takes takes = Numbers;

  bool isOperator() const { return name[0] < 'a' || name[0] > 'z'; }
  bool isShift() const { return name == "<<" || name == ">>"; }
  bool accepts(Scalar scalar) const;
  Scalar resultFor(Scalar scalar) const;
  Number operator()(Scalar scalar, Number a, Number b = 0, Number c = 0) const;
};

std::span<const Operation> allOperations();
const Operation& findOperation(std::string_view name, std::size_t arity = 2);

}  // namespace spry::test

// The kinds of number, and one number of any kind.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/enum_set.h"

namespace spry {

enum class Scalar : std::uint8_t {
  Bool,
  Int8,
  Uint8,
  Int16,
  Uint16,
  Int,
  Uint,
  Int64,
  Uint64,
  Half,
  Float,
  Double,
  BFloat16,
  FloatE5M2,
  FloatE4M3,
  FloatE2M1,
  FloatE3M2,
  FloatE2M3,
  FloatUE8M0,
  FloatMxInt8,
  Count,
};

/// Decides which instruction does an operation. Tables of opcodes have one column for each, in this order.
enum class ScalarClass : std::uint8_t { Float, Signed, Unsigned, Bool };

struct ScalarInfo {
  std::string_view name;
  /// What stands before "vec" and "mat" in the names of its vectors and matrices.
  std::string_view prefix;
  ScalarClass scalarClass;
  std::uint8_t bits;
  /// For floats.
  std::uint8_t fractionBits = 0;
};

inline constexpr ScalarInfo kScalarRows[] = {
    {"bool", "b", ScalarClass::Bool, 32},
    {"int8_t", "i8", ScalarClass::Signed, 8},
    {"uint8_t", "u8", ScalarClass::Unsigned, 8},
    {"int16_t", "i16", ScalarClass::Signed, 16},
    {"uint16_t", "u16", ScalarClass::Unsigned, 16},
    {"int", "i", ScalarClass::Signed, 32},
    {"uint", "u", ScalarClass::Unsigned, 32},
    {"int64_t", "i64", ScalarClass::Signed, 64},
    {"uint64_t", "u64", ScalarClass::Unsigned, 64},
    {"float16_t", "f16", ScalarClass::Float, 16, 10},
    {"float", "", ScalarClass::Float, 32, 23},
    {"double", "d", ScalarClass::Float, 64, 52},
    {"bfloat16_t", "bf16", ScalarClass::Float, 16, 7},
    {"floate5m2_t", "fe5m2", ScalarClass::Float, 8, 2},
    {"floate4m3_t", "fe4m3", ScalarClass::Float, 8, 3},
    {"floate2m1_t", "fe2m1", ScalarClass::Float, 4, 1},
    {"floate3m2_t", "fe3m2", ScalarClass::Float, 6, 2},
    {"floate2m3_t", "fe2m3", ScalarClass::Float, 6, 3},
    {"floatue8m0_t", "fue8m0", ScalarClass::Float, 8, 0},
    {"floatmxint8_t", "fmxint8", ScalarClass::Float, 8, 6},
    // For `Scalar::Count`, the scalar of a type that has none. It is neither a float nor an integer.
    {"", "", ScalarClass::Bool, 32},
};
static_assert(std::size(kScalarRows) == ordinal(Scalar::Count) + 1);
inline constexpr std::span<const ScalarInfo> kScalars(kScalarRows, ordinal(Scalar::Count));

constexpr const ScalarInfo& describe(Scalar scalar) { return kScalarRows[ordinal(scalar)]; }
constexpr ScalarClass classOf(Scalar scalar) { return describe(scalar).scalarClass; }
constexpr std::uint32_t bitsOf(Scalar scalar) { return describe(scalar).bits; }
constexpr std::uint32_t bytesOf(Scalar scalar) { return (bitsOf(scalar) + 7) / 8; }
constexpr bool isFloat(Scalar scalar) { return classOf(scalar) == ScalarClass::Float; }
constexpr bool isSigned(Scalar scalar) { return classOf(scalar) == ScalarClass::Signed; }
constexpr bool isInteger(Scalar scalar) { return isSigned(scalar) || classOf(scalar) == ScalarClass::Unsigned; }

constexpr Scalar integerScalar(std::uint32_t bits, bool hasSign) {
  const auto sizeStep = static_cast<std::size_t>(std::countr_zero(bits / 8));
  return static_cast<Scalar>(ordinal(Scalar::Int8) + 2 * sizeStep + (hasSign ? 0 : 1));
}

using ScalarSet = EnumSet<Scalar>;

inline constexpr ScalarSet kSubByteFloats{Scalar::FloatE2M1, Scalar::FloatE3M2, Scalar::FloatE2M3};
/// The formats of the Open Compute Project's microscaling specification.
inline constexpr ScalarSet kMicroscalingFloats = kSubByteFloats | Scalar::FloatUE8M0 | Scalar::FloatMxInt8;

/// One component of a constant. Its type says how to read it: floats of every width are held as doubles, integers are
/// extended to 64 bits by their sign, and a bool is 0 or 1.
struct Value {
  std::uint64_t bits = 0;

  static constexpr Value ofReal(double real) { return {std::bit_cast<std::uint64_t>(real)}; }
  static constexpr Value ofBool(bool truth) { return {truth ? 1U : 0U}; }
  static constexpr Value ofInteger(std::int64_t integer) { return {static_cast<std::uint64_t>(integer)}; }
  /// Wraps to the scalar's width.
  static Value wrapped(std::uint64_t bits, Scalar scalar);
  /// From the bit pattern that the scalar has in memory.
  static Value decode(std::uint64_t pattern, Scalar scalar);

  constexpr double real() const { return std::bit_cast<double>(bits); }
  constexpr std::int64_t integer() const { return static_cast<std::int64_t>(bits); }
  constexpr bool isTrue() const { return bits != 0; }

  /// The bit pattern in memory. Floats round to nearest.
  std::uint64_t encode(Scalar scalar) const;
  Value convert(Scalar from, Scalar to) const;

  bool operator==(const Value&) const = default;
};

}  // namespace spry

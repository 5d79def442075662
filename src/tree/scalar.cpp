#include "tree/scalar.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace spry {
namespace {

constexpr std::uint64_t lowBits(std::uint32_t count) { return count == 64 ? ~0ULL : (1ULL << count) - 1; }

// A NaN's fraction moves as bits, since the host's conversions would change a signalling one.
constexpr int kDoubleFraction = 52;

double nanWith(bool isNegative, std::uint64_t fraction, int fractionBits) {
  return std::bit_cast<double>((isNegative ? 0xFFFULL : 0x7FFULL) << kDoubleFraction |
                               fraction << (kDoubleFraction - fractionBits));
}

std::uint64_t fractionOfNan(double nan, int fractionBits) {
  const std::uint64_t fraction =
      (std::bit_cast<std::uint64_t>(nan) & lowBits(kDoubleFraction)) >> (kDoubleFraction - fractionBits);
  return fraction != 0 ? fraction : 1ULL << (fractionBits - 1);
}

// A binary floating-point format narrower than `double`.
struct SmallFloat {
  explicit SmallFloat(Scalar scalar)
      : fractionBits(describe(scalar).fractionBits),
        signBit(1ULL << (bitsOf(scalar) - 1)),
        bias((1 << (static_cast<int>(bitsOf(scalar)) - fractionBits - 2)) - 1),
        hasNan(!kSubByteFloats.has(scalar)),
        hasInfinity(hasNan && scalar != Scalar::FloatE4M3),
        firstNonFinite(signBit - (hasInfinity ? 1ULL << fractionBits
                                  : hasNan    ? 1
                                              : 0)) {}

  std::uint64_t encode(double real) const {
    const std::uint64_t sign = std::signbit(real) ? signBit : 0;
    if (std::isnan(real) && hasNan) return sign | firstNonFinite | fractionOfNan(real, fractionBits);
    if (!std::isfinite(real)) return sign | overflow();
    if (real == 0) return sign;
    const int exponent = std::max(std::ilogb(real), 1 - bias);
    // The leading 1 of a normal number, and any carry from rounding, add to the exponent field.
    const auto significand =
        static_cast<std::uint64_t>(std::nearbyint(std::ldexp(std::fabs(real), fractionBits - exponent)));
    return sign | std::min(overflow(), (static_cast<std::uint64_t>(exponent + bias - 1) << fractionBits) + significand);
  }

  // What is too large becomes infinity, or else NaN. A format with neither stops at its largest number.
  std::uint64_t overflow() const { return hasNan ? firstNonFinite : firstNonFinite - 1; }

  double decode(std::uint64_t pattern) const {
    const std::uint64_t magnitude = pattern & (signBit - 1);
    if (hasInfinity && magnitude > firstNonFinite)
      return nanWith(pattern != magnitude, magnitude - firstNonFinite, fractionBits);
    const int field = static_cast<int>(magnitude >> fractionBits);
    const std::uint64_t significand = magnitude - (static_cast<std::uint64_t>(std::max(field - 1, 0)) << fractionBits);
    double real = std::ldexp(static_cast<double>(significand), std::max(field, 1) - bias - fractionBits);
    if (magnitude >= firstNonFinite) {
      using Limits = std::numeric_limits<double>;
      real = hasInfinity ? Limits::infinity() : Limits::quiet_NaN();
    }
    return (pattern & signBit) != 0 ? -real : real;
  }

  int fractionBits;
  std::uint64_t signBit;
  int bias;
  bool hasNan;
  bool hasInfinity;
  std::uint64_t firstNonFinite;
};

// A power of two, with one pattern left for NaN. A scale rounds down.
struct ExponentOnly {
  static constexpr int kBias = 127;
  static constexpr std::uint64_t kNan = 0xFF;

  static std::uint64_t encode(double real) {
    if (real <= 0) return 0;
    return std::isfinite(real) ? static_cast<std::uint64_t>(std::clamp(std::ilogb(real), -kBias, kBias) + kBias) : kNan;
  }
  static double decode(std::uint64_t pattern) {
    return pattern == kNan ? std::numeric_limits<double>::quiet_NaN()
                           : std::ldexp(1, static_cast<int>(pattern) - kBias);
  }
};

// A signed byte that counts sixty-fourths. Its range is symmetric.
struct FixedPoint {
  static constexpr double kScale = 64;
  static constexpr double kLargest = 127;

  static std::uint64_t encode(double real) {
    if (std::isnan(real)) return 0;
    return static_cast<std::uint8_t>(static_cast<int>(std::clamp(std::nearbyint(real * kScale), -kLargest, kLargest)));
  }
  static double decode(std::uint64_t pattern) {
    return static_cast<double>(Value::wrapped(pattern, Scalar::Int8).integer()) / kScale;
  }
};

// Out of range, the result is undefined in the shader, but must not be so here.
std::uint64_t truncate(double real) {
  constexpr double kTwoTo63 = 0x1p63;
  if (real >= kTwoTo63 && real < 2 * kTwoTo63) return static_cast<std::uint64_t>(real);
  return std::fabs(real) <= kTwoTo63 ? static_cast<std::uint64_t>(static_cast<std::int64_t>(real)) : 0;
}

// For rounding on to a narrower type: the last bit that a double has room for records whether any after it is set.
double roundToOdd(std::uint64_t magnitude) {
  const int excess = std::max(63 - kDoubleFraction - std::countl_zero(magnitude), 0);
  const std::uint64_t lost = magnitude & lowBits(static_cast<std::uint32_t>(excess));
  return static_cast<double>(lost == 0 ? magnitude : (magnitude - lost) | 1ULL << excess);
}

double realOf(Value integer, Scalar from, Scalar to) {
  const bool isNegative = isSigned(from) && integer.integer() < 0;
  const std::uint64_t magnitude = isNegative ? 0 - integer.bits : integer.bits;
  const double real = to == Scalar::Double ? static_cast<double>(magnitude) : roundToOdd(magnitude);
  return isNegative ? -real : real;
}

}  // namespace

Value Value::wrapped(std::uint64_t bits, Scalar scalar) {
  const std::uint32_t spare = 64 - bitsOf(scalar);
  if (isSigned(scalar)) return ofInteger(static_cast<std::int64_t>(bits << spare) >> spare);
  return {bits & lowBits(bitsOf(scalar))};
}

Value Value::decode(std::uint64_t pattern, Scalar scalar) {
  if (!isFloat(scalar)) return wrapped(pattern, scalar);
  if (scalar == Scalar::Double) return {pattern};
  if (scalar == Scalar::FloatUE8M0) return ofReal(ExponentOnly::decode(pattern));
  if (scalar == Scalar::FloatMxInt8) return ofReal(FixedPoint::decode(pattern));
  return ofReal(SmallFloat(scalar).decode(pattern));
}

std::uint64_t Value::encode(Scalar scalar) const {
  if (scalar == Scalar::Float && !std::isnan(real())) return std::bit_cast<std::uint32_t>(static_cast<float>(real()));
  if (!isFloat(scalar) || scalar == Scalar::Double) return bits & lowBits(bitsOf(scalar));
  if (scalar == Scalar::FloatUE8M0) return ExponentOnly::encode(real());
  if (scalar == Scalar::FloatMxInt8) return FixedPoint::encode(real());
  return SmallFloat(scalar).encode(real());
}

Value Value::convert(Scalar from, Scalar to) const {
  if (to == Scalar::Bool) return ofBool(isFloat(from) ? real() != 0 : bits != 0);
  if (!isFloat(to)) return wrapped(isFloat(from) ? truncate(real()) : bits, to);
  const Value exact = isFloat(from) ? *this : ofReal(realOf(*this, from, to));
  if (to == Scalar::Float && !std::isnan(exact.real())) return ofReal(static_cast<float>(exact.real()));
  return decode(exact.encode(to), to);
}

}  // namespace spry

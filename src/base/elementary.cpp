#include "base/elementary.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "base/wide_real.h"

namespace spry::elementary {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
constexpr WideReal kLn2{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
constexpr WideReal kHalfPi{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
// Beyond it, a power of e or 2 is out of a double's range.
constexpr double kLargestExponent = 1100;
// From here on, 1 is nothing beside the square.
constexpr double kHuge = 0x1p60;

// Then each odd function here rounds to its argument.
bool isTiny(double x) { return !(std::fabs(x) >= 0x1p-27); }

struct Power {
  /// Near 1.
  WideReal factor;
  int exponent;

  double rounded() const { return std::ldexp(factor.high, exponent); }
};

Power powerOfE(WideReal x) {
  const double exponent = std::floor(x.high / kLn2.high + 0.5);
  const WideReal rest = x - kLn2 * exponent;
  WideReal sum = 1;
  for (int n = 18; n > 0; --n) sum = 1 + sum * rest / n;
  return {sum, static_cast<int>(exponent)};
}

double bounded(double exponent) { return std::clamp(exponent, -kLargestExponent, kLargestExponent); }

// x + sign x^3 / 3 + x^5 / 5 + sign x^7 / 7 ..., which is atanh or atan, for an x below 0.18.
WideReal oddSeries(WideReal x, double sign) {
  const WideReal step = x * x * sign;
  WideReal sum;
  for (int n = 33; n > 0; n -= 2) sum = WideReal(1) / n + sum * step;
  return x * sum;
}

struct Logarithm {
  /// The natural one, of what is left beside the power of two.
  WideReal ofFactor;
  int exponent;

  WideReal natural() const { return kLn2 * exponent + ofFactor; }
};

Logarithm logarithmOf(WideReal x) {
  int exponent = 0;
  if (std::frexp(x.high, &exponent) < 0.707) --exponent;
  const WideReal factor = timesPowerOfTwo(x, -exponent);
  return {2 * oddSeries((factor - 1) / (factor + 1), 1), exponent};
}

bool hasFiniteLogarithm(double x) { return x > 0 && x < kInfinity; }
double edgeOfLogarithm(double x) { return x == 0 ? -kInfinity : x < 0 ? kNan : x; }

// The bit of 2 / pi that is worth 2^-place.
bool bitOfTwoOverPi(int place) {
  static constexpr std::uint64_t kBits[] = {
      0xA2F9836E4E441529, 0xFC2757D1F534DDC0, 0xDB6295993C439041, 0xFE5163ABDEBBC561, 0xB7246E3A424DD2E0,
      0x06492EEA09D1921C, 0xFE1DEB1CB129A73E, 0xE88235F52EBB4484, 0xE99C7026B45F7E41, 0x3991D639835339F4,
      0x9C845F8BBDF9283B, 0x1FF897FFDE05980F, 0xEF2F118B5A0A6D1F, 0x6D367ECF27CB09B7, 0x4F463F669E5FEA2D,
      0x7527BAC7EBE5F17B, 0x3D0739F78A5292EA, 0x6BFB5FB11F8D5D08, 0x56033046FC7B6BAB};
  return place > 0 && (kBits[(place - 1) / 64] << (place - 1) % 64) >> 63 != 0;
}

struct Angle {
  unsigned quarterTurns;
  /// At most an eighth of a turn, either way.
  WideReal rest;

  WideReal sine() const {
    const bool isCosine = quarterTurns % 2 != 0;
    WideReal sum = 1;
    for (int n = isCosine ? 22 : 23; n > 1; n -= 2) sum = 1 - sum * rest * rest / (n * (n - 1));
    return sum * (isCosine ? 1 : rest) * (quarterTurns % 4 < 2 ? 1 : -1);
  }
  WideReal cosine() const { return Angle{quarterTurns + 1, rest}.sine(); }
};

// It multiplies by 2 / pi in fixed point. Earlier bits of that only add whole turns, and later ones too little to
// count.
Angle angleOf(double magnitude) {
  constexpr int kLimbBits = 48;
  constexpr std::int64_t kLimb = std::int64_t{1} << kLimbBits;
  if (magnitude < 0.78) return {0, magnitude};
  int exponent = 0;
  const auto digits = static_cast<std::int64_t>(std::ldexp(std::frexp(magnitude, &exponent), 53));
  const int firstPlace = exponent - 54;
  // The lowest first. The top two bits count quarter turns.
  std::array<std::int64_t, 4> limbs{};
  for (int place = firstPlace; place < firstPlace + 4 * kLimbBits; ++place) {
    std::int64_t carry = bitOfTwoOverPi(place) ? digits : 0;
    for (std::int64_t& limb : limbs) {
      carry += 2 * limb;
      limb = carry % kLimb;
      carry /= kLimb;
    }
  }
  const std::int64_t quarterTurns = (limbs.back() + kLimb / 8) / (kLimb / 4);
  limbs.back() -= quarterTurns * (kLimb / 4);
  WideReal rest;
  for (auto limb = limbs.rbegin(); limb != limbs.rend(); ++limb)
    rest = timesPowerOfTwo(rest, kLimbBits) + static_cast<double>(*limb);
  return {static_cast<unsigned>(quarterTurns), timesPowerOfTwo(rest, 2 - 4 * kLimbBits) * kHalfPi};
}

// Of a point with y >= 0, whose larger coordinate is near 1.
WideReal directionOf(WideReal y, WideReal x) {
  if (x.high < 0) return 2 * kHalfPi - directionOf(y, -x);
  if (y.high > x.high) return kHalfPi - directionOf(x, y);
  WideReal slope = y / x;
  for (int halving = 0; halving < 3; ++halving) slope = slope / (1 + squareRoot(1 + slope * slope));
  return 8 * oddSeries(slope, -1);
}

WideReal otherLeg(double leg) { return squareRoot(exactSum(1, -leg) * exactSum(1, leg)); }

// (e^x + sign e^-x) / 2
double hyperbolic(double magnitude, double sign) {
  const auto [factor, exponent] = powerOfE(bounded(magnitude));
  return Power{factor + timesPowerOfTwo(sign / factor, -2 * exponent), exponent - 1}.rounded();
}

// ln(x + sqrt(x^2 + sign))
double inverseHyperbolic(double magnitude, double sign) {
  if (magnitude == kInfinity) return magnitude;
  if (magnitude > kHuge) return (logarithmOf(magnitude).natural() + kLn2).high;
  return logarithmOf(magnitude + squareRoot(exactProduct(magnitude, magnitude) + sign)).natural().high;
}

double withSignOf(double x, double result) { return x < 0 ? -result : result; }

}  // namespace

double exp(double x) { return std::isnan(x) ? x : powerOfE(bounded(x)).rounded(); }
double exp2(double x) { return std::isnan(x) ? x : powerOfE(kLn2 * bounded(x)).rounded(); }
double log(double x) { return hasFiniteLogarithm(x) ? logarithmOf(x).natural().high : edgeOfLogarithm(x); }

double log2(double x) {
  if (!hasFiniteLogarithm(x)) return edgeOfLogarithm(x);
  const auto [ofFactor, exponent] = logarithmOf(x);
  return (exponent + ofFactor / kLn2).high;
}

double pow(double x, double y) {
  if (y == 0 || x == 1) return 1;
  if (std::isnan(x) || std::isnan(y) || (x < 0 && x > -kInfinity && y != std::floor(y))) return kNan;
  if (std::signbit(x)) return std::fabs(y) < 0x1p53 && std::fabs(std::fmod(y, 2)) == 1 ? -pow(-x, y) : pow(-x, y);
  const WideReal logarithm = hasFiniteLogarithm(x) ? logarithmOf(x).natural() : edgeOfLogarithm(x);
  const double estimate = logarithm.high * y;
  return powerOfE(std::fabs(estimate) < kLargestExponent ? logarithm * y : bounded(estimate)).rounded();
}

double sin(double x) { return isTiny(x) ? x : std::isinf(x) ? kNan : withSignOf(x, angleOf(std::fabs(x)).sine().high); }

double cos(double x) { return std::isfinite(x) ? angleOf(std::fabs(x)).cosine().high : kNan; }

double tan(double x) {
  if (isTiny(x) || std::isinf(x)) return sin(x);
  const Angle angle = angleOf(std::fabs(x));
  return withSignOf(x, (angle.sine() / angle.cosine()).high);
}

double asin(double x) {
  return isTiny(x) ? x : std::fabs(x) > 1 ? kNan : withSignOf(x, directionOf(std::fabs(x), otherLeg(x)).high);
}

double acos(double x) { return std::fabs(x) <= 1 ? directionOf(otherLeg(x), x).high : kNan; }
double atan(double x) { return atan2(x, 1); }

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return kNan;
  if (std::isinf(x) || std::isinf(y))
    return atan2(std::copysign(std::isinf(y) ? 1.0 : 0.0, y), std::copysign(std::isinf(x) ? 1.0 : 0.0, x));
  if (y == 0) return std::copysign(std::signbit(x) ? 2 * kHalfPi.high : 0, y);
  if (x > 0 && std::fabs(y / x) < 1 / kHuge) return y / x;
  const int exponent = std::ilogb(std::max(std::fabs(x), std::fabs(y)));
  return withSignOf(y, directionOf(std::ldexp(std::fabs(y), -exponent), std::ldexp(x, -exponent)).high);
}

double sinh(double x) { return isTiny(x) ? x : withSignOf(x, hyperbolic(std::fabs(x), -1)); }
double cosh(double x) { return std::isnan(x) ? x : hyperbolic(std::fabs(x), 1); }

double tanh(double x) {
  if (isTiny(x)) return x;
  const auto [factor, exponent] = powerOfE(2 * std::min(std::fabs(x), 40.0));
  const WideReal power = timesPowerOfTwo(factor, exponent);
  return withSignOf(x, ((power - 1) / (power + 1)).high);
}

double asinh(double x) { return isTiny(x) ? x : withSignOf(x, inverseHyperbolic(std::fabs(x), 1)); }
double acosh(double x) { return x >= 1 ? inverseHyperbolic(x, -1) : kNan; }

double atanh(double x) {
  if (isTiny(x)) return x;
  if (std::fabs(x) >= 1) return std::fabs(x) == 1 ? x * kInfinity : kNan;
  return logarithmOf(exactSum(1, x) / exactSum(1, -x)).natural().high / 2;
}

}  // namespace spry::elementary

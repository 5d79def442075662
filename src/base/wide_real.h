// About 106 bits of precision, from operations on doubles that IEEE 754 defines to the last bit.
#pragma once

#include <cmath>

namespace spry {

/// The sum of two doubles, of which `high` is that sum rounded. Factors must stay below 2^995.
struct WideReal {
  constexpr WideReal(double leading = 0, double trailing = 0) : high(leading), low(trailing) {}

  double high;
  double low;
};

inline WideReal exactSum(double a, double b) {
  const double sum = a + b;
  const double partOfB = sum - a;
  return {sum, (a - (sum - partOfB)) + (b - partOfB)};
}

inline WideReal exactProduct(double a, double b) {
  // Halves of 26 bits multiply without rounding.
  const auto split = [](double whole) {
    const double shifted = whole * (0x1p27 + 1);
    const double upper = shifted - (shifted - whole);
    return WideReal(upper, whole - upper);
  };
  const WideReal x = split(a);
  const WideReal y = split(b);
  const double product = a * b;
  return {product, x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

inline WideReal operator-(WideReal a) { return {-a.high, -a.low}; }

inline WideReal operator+(WideReal a, WideReal b) {
  const WideReal highs = exactSum(a.high, b.high);
  const WideReal lows = exactSum(a.low, b.low);
  const WideReal most = exactSum(highs.high, highs.low + lows.high);
  return exactSum(most.high, most.low + lows.low);
}

inline WideReal operator-(WideReal a, WideReal b) { return a + -b; }

inline WideReal operator*(WideReal a, WideReal b) {
  const WideReal highs = exactProduct(a.high, b.high);
  return exactSum(highs.high, highs.low + (a.high * b.low + a.low * b.high));
}

inline WideReal operator/(WideReal a, WideReal b) {
  const double guess = a.high / b.high;
  return exactSum(guess, (a - b * guess).high / b.high);
}

inline WideReal squareRoot(WideReal a) {
  const double guess = std::sqrt(a.high);
  return guess == 0 ? WideReal() : exactSum(guess, (a - exactProduct(guess, guess)).high / (2 * guess));
}

inline WideReal timesPowerOfTwo(WideReal a, int exponent) {
  return {std::ldexp(a.high, exponent), std::ldexp(a.low, exponent)};
}

}  // namespace spry

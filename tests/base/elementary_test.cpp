#include "base/elementary.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <random>
#include <vector>

namespace spry {
namespace {

using Limits = std::numeric_limits<double>;

// The host's `long double` is the judge, so where that is only a double its own error counts too.
constexpr long double kMostUlps = std::numeric_limits<long double>::digits > Limits::digits ? 0.505L : 3;

testing::AssertionResult isRounded(double actual, long double exact) {
  const auto nearest = static_cast<double>(exact);
  bool holds =
      std::isnan(nearest) ? std::isnan(actual) : actual == nearest && std::signbit(actual) == std::signbit(nearest);
  if (!holds && std::isfinite(nearest) && exact != 0) {
    const long double ulp = std::ldexp(1.0L, std::max(std::ilogb(exact), Limits::min_exponent - 1) - 52);
    // A subnormal result is rounded twice.
    holds = std::fabs(actual - exact) <= (std::isnormal(nearest) ? kMostUlps : kMostUlps + 0.5L) * ulp;
  }
  return holds ? testing::AssertionSuccess() : testing::AssertionFailure() << actual << " is not " << exact;
}

std::vector<double> arguments(int randomCount) {
  // The last is the double that is closest to a multiple of a quarter turn.
  std::vector<double> all{0,
                          0.5,
                          1,
                          2,
                          3,
                          10,
                          709.7,
                          710.4,
                          745,
                          1024,
                          1074,
                          1e22,
                          1 - 0x1p-53,
                          1 + 0x1p-52,
                          0x1.921fb54442d18p+0,
                          Limits::denorm_min(),
                          Limits::max(),
                          Limits::infinity(),
                          Limits::quiet_NaN(),
                          std::ldexp(6381956970095103.0, 797)};
  std::mt19937_64 random(7);
  for (int i = 0; i < randomCount; ++i) {
    const int reach = i % 4 == 0 ? 1020 : i % 4 == 1 ? 35 : 5;
    const int exponent = static_cast<int>(random() % static_cast<unsigned>(2 * reach)) - reach;
    all.push_back(std::ldexp(static_cast<double>(random() >> 11), exponent - 53));
  }
  for (std::size_t i = all.size(); i-- > 0;) all.push_back(-all[i]);
  return all;
}

TEST(Elementary, RoundsFunctionsOfOneArgumentToNearest) {
  struct Row {
    const char* name;
    double (*ours)(double);
    long double (*exact)(long double);
  };
  const Row rows[] = {
      {"exp", elementary::exp, expl},      {"exp2", elementary::exp2, exp2l},    {"log", elementary::log, logl},
      {"log2", elementary::log2, log2l},   {"sin", elementary::sin, sinl},       {"cos", elementary::cos, cosl},
      {"tan", elementary::tan, tanl},      {"asin", elementary::asin, asinl},    {"acos", elementary::acos, acosl},
      {"atan", elementary::atan, atanl},   {"sinh", elementary::sinh, sinhl},    {"cosh", elementary::cosh, coshl},
      {"tanh", elementary::tanh, tanhl},   {"asinh", elementary::asinh, asinhl}, {"acosh", elementary::acosh, acoshl},
      {"atanh", elementary::atanh, atanhl}};
  for (const double x : arguments(1000)) {
    for (const auto& [name, ours, exact] : rows) ASSERT_TRUE(isRounded(ours(x), exact(x))) << name << ' ' << x;
  }
}

TEST(Elementary, RoundsFunctionsOfTwoArgumentsToNearest) {
  const std::vector<double> all = arguments(40);
  for (const double a : all) {
    for (const double b : all) {
      ASSERT_TRUE(isRounded(elementary::pow(a, b), powl(a, b))) << "pow " << a << ' ' << b;
      ASSERT_TRUE(isRounded(elementary::atan2(a, b), atan2l(a, b))) << "atan2 " << a << ' ' << b;
    }
  }
}

TEST(Elementary, GivesExactResultsExactly) {
  for (int n = -1074; n < 1024; ++n) {
    ASSERT_EQ(elementary::exp2(n), std::ldexp(1.0, n));
    ASSERT_EQ(elementary::log2(std::ldexp(1.0, n)), n);
  }
  EXPECT_EQ(elementary::pow(-3, 5), -243);
  EXPECT_EQ(elementary::pow(10, 22), 1e22);
  EXPECT_EQ(elementary::pow(6.25, 0.5), 2.5);
}

}  // namespace
}  // namespace spry

#include <gtest/gtest.h>

#include <cfenv>
#include <optional>
#include <vector>

#include "support.h"

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace spry::test {
namespace {

constexpr const char* kShader = R"(#version 450
#extension GL_GOOGLE_include_directive : require
#include "empty.h"
layout(binding = 0) buffer Out { float f[6]; double d; };
float same(float x) { return x; }
void main() {
  f = float[](roundEven(2.3), 1.0 / 0.0, 0.0 / 0.0, 1e-40 * 0.5, 0.1 + 0.7, same(1.0) / 3.0);
  d = 0.3LF;
})";

class HostEnvironment : public testing::Test {
 protected:
  void SetUp() override { std::fegetenv(&saved_); }
  void TearDown() override { std::fesetenv(&saved_); }

  std::vector<std::uint32_t> compile() {
    Options options;
    options.optimizer.goal = Optimization::Speed;
    options.source.include = [&](const IncludeRequest&) {
      roundingInCallback = std::fegetround();
      return std::optional(IncludedFile{"empty.h", ""});
    };
    return Compiler().compile({kShader, Stage::Compute}, options).modules.at(0).words;
  }

  int roundingInCallback = -1;

 private:
  std::fenv_t saved_{};
};

TEST_F(HostEnvironment, RoundingModeChangesNothingAndStays) {
  const std::vector<std::uint32_t> expected = compile();
  for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    std::fesetround(mode);
    EXPECT_EQ(compile(), expected);
    EXPECT_EQ(roundingInCallback, mode);
    EXPECT_EQ(std::fegetround(), mode);
  }
}

TEST_F(HostEnvironment, FlagsStayAsTheyWere) {
  std::feclearexcept(FE_ALL_EXCEPT);
  std::feraiseexcept(FE_INVALID);
  const std::vector<std::uint32_t> words = compile();
  EXPECT_FALSE(listing(words).empty());
  EXPECT_TRUE(describeModule(words).has_value());
  EXPECT_EQ(std::fetestexcept(FE_ALL_EXCEPT), FE_INVALID);
}

#ifdef __SSE2__
TEST_F(HostEnvironment, TrapsAndFlushingChangeNothingAndStay) {
  const std::vector<std::uint32_t> expected = compile();
  // Flush-to-zero and denormals-are-zero, with no exception masked.
  constexpr unsigned kHostile = 0x8040;
  const unsigned before = _mm_getcsr();
  _mm_setcsr(kHostile);
  const std::vector<std::uint32_t> words = compile();
  const unsigned after = _mm_getcsr();
  _mm_setcsr(before);
  EXPECT_EQ(words, expected);
  EXPECT_EQ(after, kHostile);
}
#endif

}  // namespace
}  // namespace spry::test

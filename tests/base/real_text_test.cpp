#include "base/real_text.h"

#include <gtest/gtest.h>

#include <string_view>

namespace spry {
namespace {

void expectRead(std::string_view text, bool isHex, double value, std::string_view rest, std::errc fault = {}) {
  for (const auto read : {readReal, readRealWithC}) {
    double real = -1;
    const auto [end, error] = read(text.data(), text.data() + text.size(), real, isHex);
    EXPECT_EQ(real, value) << text;
    EXPECT_EQ(std::string_view(end, text.data() + text.size()), rest) << text;
    EXPECT_EQ(error, fault) << text;
  }
}

TEST(RealText, ReadsAsFarAsTheNumberGoes) {
  expectRead("12.5e-1f", false, 1.25, "f");
  expectRead(".1E+3LF", false, 100, "LF");
  expectRead("7.e", false, 7, "e");
  expectRead("7e+h", false, 7, "e+h");
  expectRead("0.0e99999999999999999999", false, 0, "");
  expectRead("9007199254740993.0000000000000000001", false, 9007199254740994.0, "");
  expectRead("4.9e-324", false, 0x1p-1074, "");
  expectRead("1.8p1f", true, 3, "f");
  expectRead("a.Cp-2", true, 2.6875, "");
}

TEST(RealText, SaysWhatIsWrong) {
  expectRead(".e1", false, -1, ".e1", std::errc::invalid_argument);
  expectRead("1e309f", false, -1, "f", std::errc::result_out_of_range);
  expectRead("1e-400", false, -1, "", std::errc::result_out_of_range);
}

}  // namespace
}  // namespace spry

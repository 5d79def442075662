#include "base/real_text.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

#include "base/text.h"

namespace spry {
namespace {

// Leaves `next` alone unless there is a whole exponent, with its letter.
long long readExponent(const char*& next, const char* last, char letter) {
  constexpr long long kFarOutOfRange = 100'000'000;
  if (next == last || toLower(*next) != letter) return 0;
  const char* digit = next + 1;
  const bool isNegative = digit != last && *digit == '-';
  if (isNegative || (digit != last && *digit == '+')) ++digit;
  long long exponent = 0;
  for (; digit != last && isDigit(*digit); next = ++digit)
    exponent = std::min(10 * exponent + (*digit - '0'), kFarOutOfRange);
  return isNegative ? -exponent : exponent;
}

}  // namespace

std::from_chars_result readReal(const char* first, const char* last, double& real, bool isHex) {
#ifdef __cpp_lib_to_chars
  return std::from_chars(first, last, real, isHex ? std::chars_format::hex : std::chars_format::general);
#else
  return readRealWithC(first, last, real, isHex);
#endif
}

// The point goes into the exponent, since `strtod` would look for that of the host's locale.
std::from_chars_result readRealWithC(const char* first, const char* last, double& real, bool isHex) {
  const auto isOwnDigit = [&](char c) { return isDigit(c) || (isHex && toLower(c) >= 'a' && toLower(c) <= 'f'); };
  const char* const point = std::find_if_not(first, last, isOwnDigit);
  const char* const fraction = point != last && *point == '.' ? point + 1 : point;
  const char* next = std::find_if_not(fraction, last, isOwnDigit);
  const std::string digits = std::string(first, point).append(fraction, next);
  if (digits.empty()) return {first, std::errc::invalid_argument};
  const long long shift = (next - fraction) * (isHex ? 4 : 1);
  const char letter = isHex ? 'p' : 'e';
  const std::string text =
      (isHex ? "0x" : "") + digits + letter + std::to_string(readExponent(next, last, letter) - shift);
  const double value = std::strtod(text.c_str(), nullptr);
  if (std::isinf(value) || (value == 0 && digits.find_first_not_of('0') != std::string::npos))
    return {next, std::errc::result_out_of_range};
  real = value;
  return {next, std::errc()};
}

}  // namespace spry

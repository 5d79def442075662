#include "lex/number.h"

#include <array>
#include <bit>
#include <charconv>
#include <limits>
#include <string>

#include "base/real_text.h"
#include "base/text.h"

namespace spry {
namespace {

// For a literal beyond the range of `double`: whether it is too large, rather than too small.
bool overflows(std::string_view digits, char exponentLetter) {
  for (std::size_t i = 0; i + 1 < digits.size(); ++i) {
    if (toLower(digits[i]) == exponentLetter) return digits[i + 1] != '-';
  }
  return digits.find_first_not_of('0') < digits.find('.');
}

// Without the point, the exponent, and the zeros at both ends.
std::string significantDigits(std::string_view decimal) {
  decimal = decimal.substr(0, std::min(decimal.find('e'), decimal.find('E')));
  while (!decimal.empty() && decimal.back() <= '0') decimal.remove_suffix(1);
  while (!decimal.empty() && decimal.front() <= '0') decimal.remove_prefix(1);
  std::string digits(decimal);
  std::erase(digits, '.');
  return digits;
}

// `real` is the double that is nearest to `decimal`.
double leanTowards(std::string_view decimal, double real) {
  constexpr std::uint64_t kBeyondTiesOfFloats = (1U << 28) - 1;
  constexpr int kDigitsOfAnyTie = 120;
  const auto bits = std::bit_cast<std::uint64_t>(real);
  if ((bits & kBeyondTiesOfFloats) != 0 || real == 0 || real > std::numeric_limits<double>::max()) return real;
  std::array<char, kDigitsOfAnyTie + 16> text{};
  std::to_chars(text.data(), &text.back(), real, std::chars_format::scientific, kDigitsOfAnyTie);
  const int order = significantDigits(decimal).compare(significantDigits(text.data()));
  return std::bit_cast<double>(order == 0 ? bits : order > 0 ? bits + 1 : bits - 1);
}

// Most numbers are a few decimal digits. With up to 15, both they and the power of ten are exact as doubles, so one
// division rounds correctly. With up to 11 after the point, it cannot land on a tie between floats by rounding.
bool parseShortDecimal(std::string_view text, NumberLiteral& number) {
  constexpr std::size_t kLongest = 15;
  static constexpr double kPowersOfTen[] = {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11};
  if (text.size() > kLongest) return false;
  std::uint64_t digits = 0;
  std::size_t end = 0;
  const auto readDigits = [&] {
    for (; end < text.size() && isDigit(text[end]); ++end)
      digits = digits * 10 + static_cast<unsigned>(text[end] - '0');
  };
  readDigits();
  const bool hasPoint = end < text.size() && text[end] == '.';
  if (!hasPoint && text[0] == '0' && text.size() > 1) return false;
  const std::size_t fractionStart = hasPoint ? ++end : end;
  if (hasPoint) readDigits();
  if (end - fractionStart >= std::size(kPowersOfTen) || (end < text.size() && toLower(text[end]) == 'e')) return false;
  number.isFloat = hasPoint;
  number.isDecimal = hasPoint || text[0] != '0';
  if (hasPoint)
    number.real = static_cast<double>(static_cast<std::int64_t>(digits)) / kPowersOfTen[end - fractionStart];
  number.narrowable = number.real;
  if (!hasPoint) number.integer = digits;
  number.suffix = text.substr(end);
  return true;
}

}  // namespace

NumberLiteral parseNumber(std::string_view text) {
  NumberLiteral number;
  if (parseShortDecimal(text, number)) return number;
  const bool isHex = consumePrefix(text, "0x") || consumePrefix(text, "0X");
  const char exponentLetter = isHex ? 'p' : 'e';
  const char* const first = text.data();
  const char* const last = first + text.size();

  std::from_chars_result parsed = std::from_chars(first, last, number.integer, isHex ? 16 : 10);
  number.isFloat = parsed.ptr != last && (*parsed.ptr == '.' || toLower(*parsed.ptr) == exponentLetter);
  number.isDecimal = !isHex && (number.isFloat || *first != '0');
  if (number.isFloat) {
    parsed = readReal(first, last, number.real, isHex);
    if (parsed.ec == std::errc::result_out_of_range) {
      number.real = overflows({first, parsed.ptr}, exponentLetter) ? std::numeric_limits<double>::infinity() : 0;
      parsed.ec = {};
    }
    number.narrowable = isHex ? number.real : leanTowards({first, parsed.ptr}, number.real);
  } else if (!isHex && !number.isDecimal) {
    const char* const digitsEnd = parsed.ptr;
    parsed = std::from_chars(first, digitsEnd, number.integer, 8);
    if (parsed.ptr != digitsEnd) number.fault = NumberLiteral::Fault::BadDigit;
  }
  if (parsed.ec == std::errc::invalid_argument) number.fault = NumberLiteral::Fault::NoDigits;
  if (parsed.ec == std::errc::result_out_of_range) number.fault = NumberLiteral::Fault::TooLarge;
  number.suffix = {parsed.ptr, last};
  return number;
}

}  // namespace spry

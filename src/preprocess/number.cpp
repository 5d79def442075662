#include "preprocess/number.h"

#include <charconv>
#include <limits>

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

}  // namespace

NumberLiteral parseNumber(std::string_view text) {
  NumberLiteral number;
  const bool isHex = consumePrefix(text, "0x") || consumePrefix(text, "0X");
  const char exponentLetter = isHex ? 'p' : 'e';
  const char* const first = text.data();
  const char* const last = first + text.size();

  std::from_chars_result parsed = std::from_chars(first, last, number.integer, isHex ? 16 : 10);
  number.isFloat = parsed.ptr != last && (*parsed.ptr == '.' || toLower(*parsed.ptr) == exponentLetter);
  number.isDecimal = !isHex && (number.isFloat || *first != '0');
  if (number.isFloat) {
    parsed = std::from_chars(first, last, number.real, isHex ? std::chars_format::hex : std::chars_format::general);
    if (parsed.ec == std::errc::result_out_of_range) {
      number.real = overflows({first, parsed.ptr}, exponentLetter) ? std::numeric_limits<double>::infinity() : 0;
      parsed.ec = {};
    }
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

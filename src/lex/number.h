// The value of a number token.
#pragma once

#include <cstdint>
#include <string_view>

namespace spry {

struct NumberLiteral {
  enum class Fault : std::uint8_t { None, BadDigit, NoDigits, TooLarge };

  bool isFloat = false;
  bool isDecimal = true;
  Fault fault = Fault::None;
  std::uint64_t integer = 0;
  double real = 0;
  /// What to round to a narrower type. Where `real` could be a tie that the digits are not, it leans their way.
  double narrowable = 0;
  /// The letters after the digits. What they mean is up to the language.
  std::string_view suffix;
};

NumberLiteral parseNumber(std::string_view text);

}  // namespace spry

#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace spry::tool {

/// All of the text must be a number that the type can hold.
template <class Number = std::uint32_t>
std::optional<Number> parseNumber(std::string_view text, int base = 10) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace spry::tool

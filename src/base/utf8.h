#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace spry {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// The bytes of the character that `text` starts with; 0 if that is not well-formed.
constexpr std::size_t utf8CharacterLength(std::string_view text) {
  constexpr std::uint32_t kLowestOfLength[] = {0, 0, 0x80, 0x800, 0x10000};
  const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(text[i]); };
  const auto length = static_cast<std::size_t>(std::countl_one(byte(0)));
  if (length == 0) return 1;
  if (length == 1 || length > 4 || length > text.size()) return 0;
  std::uint32_t point = byte(0) & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if (std::countl_one(byte(i)) != 1) return 0;
    point = point << 6 | (byte(i) & 0x3FU);
  }
  const bool isSurrogate = point >= 0xD800 && point <= 0xDFFF;
  return point >= kLowestOfLength[length] && point <= 0x10FFFF && !isSurrogate ? length : 0;
}

constexpr bool isUtf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t length = utf8CharacterLength(text);
    if (length == 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

}  // namespace spry

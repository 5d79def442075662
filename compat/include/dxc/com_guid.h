// Ids of COM that are written as text. `GUID` must be declared before.
#pragma once

#include <cstdint>

namespace spry_com {

constexpr std::uint32_t hexadecimal(const char* text, int digits) {
  return digits == 0 ? 0
                     : hexadecimal(text, digits - 1) << 4 |
                           static_cast<std::uint32_t>((text[digits - 1] & 15) + (text[digits - 1] > '9' ? 9 : 0));
}

constexpr std::uint8_t byteAt(const char* text) { return static_cast<std::uint8_t>(hexadecimal(text, 2)); }

/// From its usual text, of 8, 4, 4, 4 and 12 digits between hyphens.
constexpr GUID guid(const char* text) {
  return {hexadecimal(text, 8),
          static_cast<std::uint16_t>(hexadecimal(text + 9, 4)),
          static_cast<std::uint16_t>(hexadecimal(text + 14, 4)),
          {byteAt(text + 19), byteAt(text + 21), byteAt(text + 24), byteAt(text + 26), byteAt(text + 28),
           byteAt(text + 30), byteAt(text + 32), byteAt(text + 34)}};
}

}  // namespace spry_com

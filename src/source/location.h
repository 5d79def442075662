#pragma once

#include <cstdint>
#include <string_view>

namespace spry {

/// A byte in some source file, or one expansion of a macro. Only `SourceManager` can say more about it.
enum class Location : std::uint32_t { None = 0 };

constexpr Location operator+(Location location, std::size_t offset) {
  return static_cast<Location>(static_cast<std::uint32_t>(location) + offset);
}

/// What a diagnostic is about: a place, and the text to quote.
struct Subject {
  Location location = Location::None;
  std::string_view token;
};

}  // namespace spry

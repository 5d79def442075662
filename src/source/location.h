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
  constexpr Subject() = default;
  constexpr Subject(Location where, std::string_view text = {})
      : location(where), length_(static_cast<std::uint32_t>(text.size())), text_(text.data()) {}

  constexpr std::string_view token() const { return {text_, length_}; }

  Location location = Location::None;

 private:
  std::uint32_t length_ = 0;
  const char* text_ = nullptr;
};
static_assert(sizeof(Subject) <= 16, "nearly every check takes one, so it must fit in two registers");

}  // namespace spry

// A set of enumerators whose values count up from 0.
#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace spry {

template <class Enum, class Bits = std::uint32_t>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(Enum member) : bits_(static_cast<Bits>(Bits{1} << static_cast<unsigned>(member))) {}
  constexpr EnumSet(std::initializer_list<Enum> members) {
    for (const Enum member : members) *this |= member;
  }

  static constexpr EnumSet fromBits(Bits bits) {
    EnumSet set;
    set.bits_ = bits;
    return set;
  }
  static constexpr EnumSet all() { return fromBits(static_cast<Bits>(~Bits{0})); }

  /// Whether the sets have a member in common.
  constexpr bool has(EnumSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr Enum first() const { return static_cast<Enum>(std::countr_zero(bits_)); }
  constexpr Bits bits() const { return bits_; }

  constexpr EnumSet operator|(EnumSet other) const { return fromBits(bits_ | other.bits_); }
  constexpr EnumSet operator&(EnumSet other) const { return fromBits(bits_ & other.bits_); }
  constexpr EnumSet operator-(EnumSet other) const { return fromBits(bits_ & static_cast<Bits>(~other.bits_)); }
  constexpr EnumSet& operator|=(EnumSet other) { return *this = *this | other; }
  constexpr EnumSet& operator-=(EnumSet other) { return *this = *this - other; }
  constexpr bool operator==(const EnumSet&) const = default;

  // A set is its own iterator: it holds the members that are still to come.
  constexpr EnumSet begin() const { return *this; }
  constexpr EnumSet end() const { return {}; }
  constexpr Enum operator*() const { return first(); }
  constexpr EnumSet& operator++() { return *this -= first(); }

 private:
  Bits bits_ = 0;
};

/// An enumerator's position, for indexing a table.
template <class Enum>
constexpr std::size_t ordinal(Enum value) {
  return static_cast<std::size_t>(value);
}

}  // namespace spry

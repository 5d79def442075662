// Tests sixteen characters at once.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#endif

#include "base/chunk.h"

namespace spry {

/// Sixteen characters, or for each the answer to a test.
class Lanes {
 public:
  static constexpr std::size_t kCount = 16;

  /// All sixteen must be readable.
  explicit Lanes(const char* bytes) { std::memcpy(&lanes_, bytes, kCount); }

  template <class... More>
  Lanes is(char wanted, More... more) const {
    return (within(wanted, wanted) | ... | within(more, more));
  }

  /// How many answers are yes before one is no.
  std::size_t countLeading() const { return static_cast<unsigned>(std::countr_zero(mask() + 1)); }

#if defined(__SSE2__) || defined(_M_X64)
  /// For ASCII.
  Lanes within(char first, char last) const {
    if (first == last) return Lanes(_mm_cmpeq_epi8(lanes_, _mm_set1_epi8(first)));
    return Lanes(_mm_andnot_si128(_mm_cmpgt_epi8(lanes_, _mm_set1_epi8(last)),
                                  _mm_cmpgt_epi8(lanes_, _mm_set1_epi8(static_cast<char>(first - 1)))));
  }
  Lanes operator|(Lanes other) const { return Lanes(_mm_or_si128(lanes_, other.lanes_)); }
  /// A bit for each answer.
  unsigned mask() const { return static_cast<unsigned>(_mm_movemask_epi8(lanes_)); }

 private:
  explicit Lanes(__m128i lanes) : lanes_(lanes) {}

  __m128i lanes_;
#else
  // Compilers turn these loops into the processor's own vector code.
  Lanes within(char first, char last) const {
    Lanes result = *this;
    for (char& lane : result.lanes_) lane = static_cast<std::uint8_t>(lane - first) <= last - first ? '\xFF' : '\0';
    return result;
  }
  Lanes operator|(Lanes other) const {
    for (std::size_t i = 0; i < kCount; ++i) other.lanes_[i] |= lanes_[i];
    return other;
  }
  unsigned mask() const {
    // The product gathers the top bit of each byte in its highest byte.
    const auto gather = [](std::uint64_t half) { return (half & 0x8080808080808080) * 0x0002040810204081 >> 56; };
    const Chunk chunk = Chunk::load(lanes_.data());
    return static_cast<unsigned>(gather(chunk.low) | gather(chunk.high) << 8);
  }

 private:
  std::array<char, kCount> lanes_;
#endif
};

/// The first of these characters, or `end`. For short ways, on which a call to the C library takes longer.
template <char... Wanted>
const char* findFirstOf(const char* next, const char* end) {
  for (; static_cast<std::size_t>(end - next) >= Lanes::kCount; next += Lanes::kCount) {
    if (const unsigned mask = Lanes(next).is(Wanted...).mask()) return next + std::countr_zero(mask);
  }
  while (next != end && ((*next != Wanted) && ...)) ++next;
  return next;
}

}  // namespace spry

// Nearly every name fits in sixteen bytes, which can be scanned, hashed and compared without a loop.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace spry {

/// Sixteen bytes, with the first byte lowest.
struct Chunk {
  static constexpr std::size_t kBytes = 16;

  std::uint64_t low = 0;
  std::uint64_t high = 0;

  /// The start of the text, filled up with zeros.
  static constexpr Chunk of(std::string_view text) {
    Chunk chunk;
    for (std::size_t i = 0; i < text.size() && i < kBytes; ++i)
      (i < 8 ? chunk.low : chunk.high) |= std::uint64_t{static_cast<unsigned char>(text[i])} << (i % 8 * 8);
    return chunk;
  }

  /// All sixteen bytes must be readable.
  static Chunk load(const char* bytes) {
    if constexpr (std::endian::native != std::endian::little) return of({bytes, kBytes});
    Chunk chunk;
    std::memcpy(&chunk.low, bytes, 8);
    std::memcpy(&chunk.high, bytes + 8, 8);
    return chunk;
  }

  /// Clears the bytes from `count` on.
  Chunk first(std::size_t count) const {
    static constexpr std::uint64_t kOnesThenZeros[] = {~0ULL, ~0ULL, 0, 0};
    const Chunk mask = load(reinterpret_cast<const char*>(kOnesThenZeros) + kBytes - count);
    return {low & mask.low, high & mask.high};
  }

  bool operator==(const Chunk&) const = default;
};

/// How many of the sixteen bytes at `bytes` match before one does not. Compilers turn the loop into vector code.
template <class Matches>
[[gnu::always_inline]] inline std::size_t countLeading(const char* bytes, Matches matches) {
  char stops[Chunk::kBytes];
  for (std::size_t i = 0; i < Chunk::kBytes; ++i) stops[i] = matches(static_cast<std::uint8_t>(bytes[i])) ? 0 : -1;
  const Chunk chunk = Chunk::load(stops);
  // The top bit spares a test for zero.
  const auto count = [](std::uint64_t half) {
    return static_cast<unsigned>(std::countr_zero(half | 1ULL << 63) + 1) / 8;
  };
  return count(chunk.low) + count(chunk.low) / 8 * count(chunk.high);
}

}  // namespace spry

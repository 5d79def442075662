// Nearly every name fits in sixteen bytes, which can be hashed and compared without a loop.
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

  void store(char* bytes) const {
    if constexpr (std::endian::native == std::endian::little) {
      std::memcpy(bytes, this, kBytes);
    } else {
      for (std::size_t i = 0; i < kBytes; ++i) bytes[i] = static_cast<char>((i < 8 ? low : high) >> (i % 8 * 8));
    }
  }

  /// Clears the bytes from `count` on.
  Chunk first(std::size_t count) const {
    static constexpr std::uint64_t kOnesThenZeros[] = {~0ULL, ~0ULL, 0, 0};
    const Chunk mask = load(reinterpret_cast<const char*>(kOnesThenZeros) + kBytes - count);
    return {low & mask.low, high & mask.high};
  }

  bool operator==(const Chunk&) const = default;
};

}  // namespace spry

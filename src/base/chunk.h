// Text is read eight bytes at a time. A chunk holds them in one word, with the first byte lowest.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace spry {

using Chunk = std::uint64_t;

/// Padded text is followed by this many readable bytes, so a chunk can be loaded from anywhere in it.
inline constexpr std::size_t kChunkBytes = sizeof(Chunk);

/// The bytes past `count` are zero.
constexpr Chunk loadBytes(const char* bytes, std::size_t count) {
  Chunk chunk = 0;
  for (std::size_t i = 0; i < count; ++i) chunk |= Chunk{static_cast<unsigned char>(bytes[i])} << (8 * i);
  return chunk;
}

constexpr Chunk loadChunk(const char* bytes) {
  if (std::is_constant_evaluated() || std::endian::native != std::endian::little) return loadBytes(bytes, kChunkBytes);
  Chunk chunk = 0;
  std::memcpy(&chunk, bytes, kChunkBytes);
  return chunk;
}

/// `count` is below eight.
constexpr Chunk firstBytes(Chunk chunk, std::size_t count) { return chunk & ((Chunk{1} << (8 * count)) - 1); }

constexpr Chunk eachByte(unsigned char value) { return value * 0x0101010101010101ULL; }

/// Sets the high bit of each byte that is from `low` to `high`. No high bit of `chunk` may be set.
constexpr Chunk bytesWithin(Chunk chunk, unsigned char low, unsigned char high) {
  return (chunk + eachByte(0x80 - low)) & (eachByte(0x80 + high) - chunk);
}

constexpr std::size_t leadingZeroBytes(Chunk chunk) { return static_cast<std::size_t>(std::countr_zero(chunk)) / 8; }

}  // namespace spry

// Tests sixteen characters at once. No other file has instructions of a particular processor.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#if defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define SPRY_LANES_SSE2
#include <emmintrin.h>
#elif defined(__AARCH64EL__) || defined(_M_ARM64)
#define SPRY_LANES_NEON
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#define SPRY_LANES_WASM
#include <wasm_simd128.h>
#endif

#include "base/chunk.h"

namespace spry {

// An answer is a byte of all ones or all zeros. The characters that are asked for are ASCII.
namespace lanes {

#if defined(SPRY_LANES_SSE2)
using Bytes = __m128i;

inline Bytes equal(Bytes text, char wanted) { return _mm_cmpeq_epi8(text, _mm_set1_epi8(wanted)); }
inline Bytes within(Bytes text, char first, char last) {
  return _mm_andnot_si128(_mm_cmpgt_epi8(text, _mm_set1_epi8(last)),
                          _mm_cmpgt_epi8(text, _mm_set1_epi8(static_cast<char>(first - 1))));
}
inline Bytes either(Bytes one, Bytes other) { return _mm_or_si128(one, other); }
inline unsigned mask(Bytes answers) { return static_cast<unsigned>(_mm_movemask_epi8(answers)); }

#elif defined(SPRY_LANES_NEON)
using Bytes = uint8x16_t;

inline Bytes repeated(int byte) { return vdupq_n_u8(static_cast<std::uint8_t>(byte)); }
inline Bytes equal(Bytes text, char wanted) { return vceqq_u8(text, repeated(wanted)); }
inline Bytes within(Bytes text, char first, char last) {
  return vcleq_u8(vsubq_u8(text, repeated(first)), repeated(last - first));
}
inline Bytes either(Bytes one, Bytes other) { return vorrq_u8(one, other); }
inline unsigned mask(Bytes answers) {
  const Bytes bits = vandq_u8(answers, vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201)));
  return vaddv_u8(vget_low_u8(bits)) | static_cast<unsigned>(vaddv_u8(vget_high_u8(bits))) << 8;
}

#elif defined(SPRY_LANES_WASM)
using Bytes = v128_t;

inline Bytes equal(Bytes text, char wanted) { return wasm_i8x16_eq(text, wasm_i8x16_splat(wanted)); }
inline Bytes within(Bytes text, char first, char last) {
  return wasm_v128_and(wasm_i8x16_ge(text, wasm_i8x16_splat(first)), wasm_i8x16_le(text, wasm_i8x16_splat(last)));
}
inline Bytes either(Bytes one, Bytes other) { return wasm_v128_or(one, other); }
inline unsigned mask(Bytes answers) { return wasm_i8x16_bitmask(answers); }

#else
// Compilers turn these loops into the processor's own vector code.
using Bytes = std::array<char, Chunk::kBytes>;

inline Bytes within(Bytes text, char first, char last) {
  for (char& lane : text) lane = static_cast<std::uint8_t>(lane - first) <= last - first ? '\xFF' : '\0';
  return text;
}
inline Bytes equal(Bytes text, char wanted) { return within(text, wanted, wanted); }
inline Bytes either(Bytes one, Bytes other) {
  for (std::size_t i = 0; i < one.size(); ++i) one[i] |= other[i];
  return one;
}
inline unsigned mask(Bytes answers) {
  // The product gathers the top bit of each byte in its highest byte.
  const auto gather = [](std::uint64_t half) { return (half & 0x8080808080808080) * 0x0002040810204081 >> 56; };
  const Chunk chunk = Chunk::load(answers.data());
  return static_cast<unsigned>(gather(chunk.low) | gather(chunk.high) << 8);
}
#endif

}  // namespace lanes

/// Sixteen characters, or for each the answer to a test.
class Lanes {
 public:
  static constexpr std::size_t kCount = 16;

  /// All sixteen must be readable.
  explicit Lanes(const char* bytes) { std::memcpy(&bytes_, bytes, kCount); }

  template <class... More>
  Lanes is(char wanted, More... more) const {
    return (Lanes(lanes::equal(bytes_, wanted)) | ... | Lanes(lanes::equal(bytes_, more)));
  }
  Lanes within(char first, char last) const { return Lanes(lanes::within(bytes_, first, last)); }
  Lanes operator|(Lanes other) const { return Lanes(lanes::either(bytes_, other.bytes_)); }

  /// A bit for each answer.
  unsigned mask() const { return lanes::mask(bytes_); }
  /// How many answers are yes before one is no.
  std::size_t countLeading() const { return static_cast<unsigned>(std::countr_zero(mask() + 1)); }

 private:
  explicit Lanes(lanes::Bytes bytes) : bytes_(bytes) {}

  lanes::Bytes bytes_;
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

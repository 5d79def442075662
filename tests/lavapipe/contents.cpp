#include "contents.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace spry::test {
namespace {

struct Encoding {
  std::string_view prefix;
  std::size_t bytes;
  std::uint64_t (*encode)(int);
};

std::uint64_t asInteger(int value) { return static_cast<std::uint64_t>(value % 8); }
std::uint64_t asFloat(int value) { return std::bit_cast<std::uint32_t>(static_cast<float>(value - 8) / 4); }
std::uint64_t asDouble(int value) { return std::bit_cast<std::uint64_t>((value - 8) / 4.0); }
// From 1 upward in steps of a quarter, and then of a half.
std::uint64_t asHalf(int value) { return 0x3C00 + (asInteger(value) << 8); }

// The first row whose prefix fits applies.
constexpr Encoding kEncodings[] = {
    {"float16", 2, asHalf}, {"f16", 2, asHalf},    {"float", 4, asFloat},   {"vec", 4, asFloat},
    {"mat", 4, asFloat},    {"d", 8, asDouble},    {"int64", 8, asInteger}, {"uint64", 8, asInteger},
    {"i64", 8, asInteger},  {"u64", 8, asInteger}, {"int16", 2, asInteger}, {"uint16", 2, asInteger},
    {"i16", 2, asInteger},  {"u16", 2, asInteger}, {"", 4, asInteger},
};

}  // namespace

void Contents::fill(std::span<std::byte> memory, std::string_view type) {
  const Encoding& encoding = *std::find_if(std::begin(kEncodings), std::end(kEncodings),
                                           [&](const Encoding& row) { return type.starts_with(row.prefix); });
  for (; memory.size() >= encoding.bytes; memory = memory.subspan(encoding.bytes)) {
    const std::uint64_t bits = encoding.encode(static_cast<int>(random_() % 32));
    std::memcpy(memory.data(), &bits, encoding.bytes);
  }
}

void Contents::fillBlock(std::span<std::byte> memory, const InterfaceVariable& block) {
  for (const InterfaceVariable& member : block.members) {
    const std::size_t offset = std::min<std::size_t>(member.offset.value_or(0), memory.size());
    const std::size_t size = member.size.value_or(0) > 0 ? *member.size : memory.size();
    fillMember(memory.subspan(offset, std::min(size, memory.size() - offset)), member, 0);
  }
}

void Contents::fillMember(std::span<std::byte> memory, const InterfaceVariable& member, std::size_t dimension) {
  if (member.members.empty()) return fill(memory, member.type);
  if (dimension == member.dimensions.size()) return fillBlock(memory, member);
  const std::size_t stride = member.dimensions[dimension].stride.value_or(memory.size());
  for (; stride > 0 && memory.size() >= stride; memory = memory.subspan(stride))
    fillMember(memory.first(stride), member, dimension + 1);
}

}  // namespace spry::test

// Makes up the contents of memory from a seed.
#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <string_view>

#include "spry/reflection.h"

namespace spry::test {

/// Integers are small enough to serve as indices and loop counts, and floats are multiples of a quarter, so that most
/// arithmetic on them is exact.
class Contents {
 public:
  /// Each `place` gets other contents from the same seed.
  Contents(std::uint32_t seed, std::uint32_t place) : random_(seed * 0x9E3779B1U + place) {}

  /// Gives each member of a block values of its own type.
  void fillBlock(std::span<std::byte> memory, const InterfaceVariable& block);
  /// `type` is a scalar, vector or matrix as GLSL spells it.
  void fill(std::span<std::byte> memory, std::string_view type);

 private:
  void fillMember(std::span<std::byte> memory, const InterfaceVariable& member, std::size_t dimension);

  std::mt19937 random_;
};

}  // namespace spry::test

// Where the scalars of a buffer lie, by the rules in docs/hlsl.md.
#pragma once

#include <cstdint>
#include <vector>

#include "tree.h"

namespace spry::test {

struct BufferLayout {
  struct Slot {
    /// From the start of the buffer.
    std::uint32_t firstBit;
    std::uint32_t bitCount;
  };

  /// One for each scalar.
  std::vector<Slot> slots;
  std::uint32_t bytes = 0;
  /// A member lies in the padding of a `row_major` matrix of floats, which SPIR-V counts as part of the matrix.
  bool isInvalid = false;
};

BufferLayout layOut(const Type* type, Storage storage, bool hasDxcLayout);

std::uint64_t readSlot(const std::vector<std::uint32_t>& words, BufferLayout::Slot slot);
void writeSlot(std::vector<std::uint32_t>& words, BufferLayout::Slot slot, std::uint64_t bits);

}  // namespace spry::test

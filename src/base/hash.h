// Hash functions, and the two open-addressing tables that the compiler uses.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/chunk.h"

namespace spry {

/// The high bits are the good ones.
constexpr std::uint32_t hashChunk(std::uint32_t hash, Chunk chunk) {
  return static_cast<std::uint32_t>(((chunk.low ^ hash) * 0x9E3779B97F4A7C15ULL + chunk.high * 0xC2B2AE3D27D4EB4FULL) >>
                                    32);
}

constexpr std::uint32_t hashText(std::string_view text) {
  if (text.size() < Chunk::kBytes) return hashChunk(0, Chunk::of(text));
  std::uint32_t hash = 0;
  for (std::size_t at = 0; at < text.size(); at += Chunk::kBytes) {
    // The last chunk overlaps the one before it.
    const std::string_view rest = text.substr(std::min(at, text.size() - Chunk::kBytes));
    hash = hashChunk(hash, std::is_constant_evaluated() ? Chunk::of(rest) : Chunk::load(rest.data()));
  }
  return hash;
}

constexpr std::uint32_t hashWord(std::uint32_t hash, std::uint32_t word) {
  return (std::rotl(hash, 13) ^ word) * 0x85EBCA6BU;
}

constexpr std::size_t hashSlot(std::uint32_t hash, std::size_t slotCount) {
  return static_cast<std::size_t>((hash * 0x9E3779B97F4A7C15ULL) >> 36) & (slotCount - 1);
}

/// A set of handles whose keys live elsewhere. `Value{}` marks a free slot and cannot be stored.
template <class Value>
class HashIndex {
 public:
  /// `slotCount` is a power of two.
  explicit HashIndex(std::size_t slotCount = 64) : slots_(slotCount), mask_(slotCount - 1) {}

  template <class Matches>
  [[gnu::always_inline]] Value find(std::uint32_t hash, Matches matches) const {
    for (std::size_t i = hashSlot(hash, mask_ + 1);; i = (i + 1) & mask_) {
      const Slot& slot = slots_[i];
      if (slot.value == Value{} || (slot.hash == hash && matches(slot.value))) return slot.value;
    }
  }

  void insert(std::uint32_t hash, Value value) {
    if (++count_ * 2 > mask_) grow();
    place({hash, value});
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    Value value{};
  };

  [[gnu::noinline]] void grow() {
    std::vector<Slot> old(slots_.size() * 4);
    old.swap(slots_);
    mask_ = slots_.size() - 1;
    for (const Slot& slot : old) {
      if (slot.value != Value{}) place(slot);
    }
  }

  void place(Slot slot) {
    std::size_t i = hashSlot(slot.hash, mask_ + 1);
    while (slots_[i].value != Value{}) i = (i + 1) & mask_;
    slots_[i] = slot;
  }

  std::vector<Slot> slots_;
  std::size_t mask_;
  std::size_t count_ = 0;
};

/// Finds the rows of a constant table by their `name`. It is built while spry is compiled, so start-up pays nothing.
template <class Row, std::size_t RowCount>
class TableIndex {
 public:
  constexpr explicit TableIndex(const Row (&rows)[RowCount]) : rows_(rows) {
    for (std::size_t row = 0; row < RowCount; ++row) {
      const std::uint32_t hash = hashText(rows[row].name);
      std::size_t i = hashSlot(hash, kSlotCount);
      while (slots_[i].rowPlusOne != 0) i = (i + 1) % kSlotCount;
      slots_[i] = {static_cast<std::uint16_t>(row + 1), static_cast<std::uint16_t>(hash)};
    }
  }

  /// Visits the rows with this name, in table order.
  template <class Visit>
  void forEach(std::string_view name, std::uint32_t hash, Visit visit) const {
    for (std::size_t i = hashSlot(hash, kSlotCount); slots_[i].rowPlusOne != 0; i = (i + 1) % kSlotCount) {
      if (slots_[i].tag != static_cast<std::uint16_t>(hash)) continue;
      const Row& row = rows_[slots_[i].rowPlusOne - 1];
      if (row.name == name) visit(row);
    }
  }

  const Row* find(std::string_view name, std::uint32_t hash) const {
    const Row* first = nullptr;
    forEach(name, hash, [&](const Row& row) { first = first ? first : &row; });
    return first;
  }

  const Row* find(std::string_view name) const { return find(name, hashText(name)); }

 private:
  struct Slot {
    std::uint16_t rowPlusOne;
    /// A part of the hash, so that a name that is not there touches no row.
    std::uint16_t tag;
  };

  static constexpr std::size_t kSlotCount = std::bit_ceil(RowCount * 3);
  const Row* rows_;
  std::array<Slot, kSlotCount> slots_{};
};

}  // namespace spry

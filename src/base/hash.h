// Hash functions, and the two open-addressing tables that the compiler uses.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

namespace spry {

/// Cheap enough for the lexer to run while it scans. Tables spread the result with `hashSlot`.
constexpr std::uint32_t hashByte(std::uint32_t hash, char byte) { return hash * 33 + static_cast<unsigned char>(byte); }

constexpr std::uint32_t hashText(std::string_view text) {
  std::uint32_t hash = 0;
  for (const char byte : text) hash = hashByte(hash, byte);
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
  explicit HashIndex(std::size_t slotCount = 64) : slots_(slotCount) {}

  template <class Matches>
  Value find(std::uint32_t hash, Matches matches) const {
    for (std::size_t i = hashSlot(hash, slots_.size());; i = (i + 1) & (slots_.size() - 1)) {
      const Slot& slot = slots_[i];
      if (slot.value == Value{} || (slot.hash == hash && matches(slot.value))) return slot.value;
    }
  }

  void insert(std::uint32_t hash, Value value) {
    if (++count_ * 2 > slots_.size()) {
      std::vector<Slot> old(slots_.size() * 4);
      old.swap(slots_);
      for (const Slot& slot : old) {
        if (slot.value != Value{}) place(slot);
      }
    }
    place({hash, value});
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    Value value{};
  };

  void place(Slot slot) {
    std::size_t i = hashSlot(slot.hash, slots_.size());
    while (slots_[i].value != Value{}) i = (i + 1) & (slots_.size() - 1);
    slots_[i] = slot;
  }

  std::vector<Slot> slots_;
  std::size_t count_ = 0;
};

/// Finds the rows of a constant table by their `name`. It is built while spry is compiled, so start-up pays nothing.
template <class Row, std::size_t RowCount>
class TableIndex {
 public:
  constexpr explicit TableIndex(const Row (&rows)[RowCount]) : rows_(rows) {
    for (std::size_t row = 0; row < RowCount; ++row) {
      std::size_t i = hashSlot(hashText(rows[row].name), kSlotCount);
      while (slots_[i] != 0) i = (i + 1) % kSlotCount;
      slots_[i] = static_cast<std::uint16_t>(row + 1);
    }
  }

  /// Visits the rows with this name, in table order.
  template <class Visit>
  void forEach(std::string_view name, std::uint32_t hash, Visit visit) const {
    for (std::size_t i = hashSlot(hash, kSlotCount); slots_[i] != 0; i = (i + 1) % kSlotCount) {
      const Row& row = rows_[slots_[i] - 1];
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
  static constexpr std::size_t kSlotCount = std::bit_ceil(RowCount * 3);
  const Row* rows_;
  std::array<std::uint16_t, kSlotCount> slots_{};
};

}  // namespace spry

// Hash functions, and the two open-addressing tables that the compiler uses.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/chunk.h"

namespace spry {

/// Text, with what it takes to find it in a table.
struct HashedText {
  std::string_view text;
  /// The bytes after the last whole chunk.
  Chunk tail;
  std::uint32_t hash;

  static constexpr HashedText of(std::string_view text) {
    return withTail(text, loadBytes(text.data() + wholeBytes(text), text.size() % kChunkBytes));
  }
  static HashedText ofPadded(std::string_view text) {
    return withTail(text, firstBytes(loadChunk(text.data() + wholeBytes(text)), text.size() % kChunkBytes));
  }

  /// `other` is as long as the text, and padded with zeros.
  bool equals(const char* other) const {
    std::size_t at = 0;
    for (; at < wholeBytes(text); at += kChunkBytes) {
      if (loadChunk(text.data() + at) != loadChunk(other + at)) return false;
    }
    return tail == loadChunk(other + at);
  }

 private:
  static constexpr std::size_t wholeBytes(std::string_view text) { return text.size() & ~(kChunkBytes - 1); }

  static constexpr HashedText withTail(std::string_view text, Chunk tail) {
    constexpr Chunk kOdd = 0x9E3779B97F4A7C15ULL;
    Chunk mixed = tail * kOdd;
    for (std::size_t at = 0; at < wholeBytes(text); at += kChunkBytes)
      mixed = (std::rotl(mixed, 29) ^ loadChunk(text.data() + at)) * kOdd;
    return {text, tail, static_cast<std::uint32_t>(mixed >> 32)};
  }
};

constexpr std::uint32_t hashText(std::string_view text) { return HashedText::of(text).hash; }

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
  explicit HashIndex(std::size_t slotCount = 64) : slots_(slotCount), mask_(slotCount - 1) {}

  template <class Matches>
  Value find(std::uint32_t hash, Matches matches) const {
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

// Interned text. Two names are equal exactly when their handles are.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/arena.h"
#include "base/hash.h"

namespace spry {

class Name {
 public:
  /// The absent name, whose text is empty.
  constexpr Name() = default;

  std::string_view text() const {
    return record_ ? std::string_view(reinterpret_cast<const char*>(record_ + 1), record_->length) : "";
  }
  /// The first sixteen characters, filled up with zeros.
  const char* padded() const { return reinterpret_cast<const char*>(record_ + 1); }
  std::uint32_t hash() const { return record_->hash; }
  /// Dense, from 0.
  std::uint32_t index() const { return record_->index; }

  explicit operator bool() const { return record_ != nullptr; }
  bool operator==(const Name&) const = default;

 private:
  friend class Interner;

  // The characters follow the record, and fill at least a chunk, with zeros after the last.
  struct Record {
    std::uint32_t hash;
    std::uint32_t index;
    std::uint32_t length;
  };
  explicit Name(const Record* record) : record_(record) {}

  const Record* record_ = nullptr;
};

inline void appendText(std::string& out, Name name) { out += name.text(); }

class Interner {
 public:
  explicit Interner(Arena& arena);

  Name intern(std::string_view text);
  std::uint32_t count() const { return count_; }

  /// The quick way to most names that have been interned, for text that is shorter than a chunk and starts a readable
  /// one. It looks at one slot only.
  [[gnu::always_inline]] Name peekShort(const char* text, std::size_t length) const {
    const Chunk chunk = Chunk::load(text).first(length);
    const Name name = slots_[hashChunk(0, chunk) >> shift_];
    return name && isShort(name, chunk, length) ? name : Name();
  }
  /// For such text.
  Name internShort(const char* text, std::size_t length);

 private:
  static bool isShort(Name name, Chunk chunk, std::size_t length) {
    return name.record_->length == length && Chunk::load(name.padded()) == chunk;
  }
  /// The slot of the name that matches, or else a free one.
  template <class Matches>
  Name& slotFor(std::uint32_t hash, Matches matches);
  /// The caller writes the characters.
  char* add(Name& slot, std::uint32_t hash, std::size_t length);
  void grow();

  Arena& arena_;
  std::span<Name> slots_;
  /// What is left of a hash is its first slot.
  std::uint32_t shift_;
  std::uint32_t count_ = 0;
};

/// Maps every name to a value, `T{}` at first, by indexing. A reference lasts until the next look-up. A copy shares the
/// values.
template <class T>
class NameMap {
 public:
  explicit NameMap(Arena& arena) : arena_(arena) {}

  T& operator[](Name name) {
    if (name.index() >= values_.size()) grow(name);
    return values_[name.index()];
  }
  T get(Name name) const { return atIndex(name.index()); }
  T atIndex(std::uint32_t index) const { return index < values_.size() ? values_[index] : T{}; }

 private:
  [[gnu::noinline]] void grow(Name name) {
    const std::size_t size = std::size_t{name.index()} + 256;
    T* values = values_.data();
    if (size > capacity_) {
      capacity_ = std::max(size, capacity_ * 2);
      values = static_cast<T*>(arena_.allocate(capacity_ * sizeof(T)));
      std::uninitialized_copy(values_.begin(), values_.end(), values);
    }
    std::uninitialized_value_construct(values + values_.size(), values + size);
    values_ = {values, size};
  }

  Arena& arena_;
  std::span<T> values_;
  std::size_t capacity_ = 0;
};

}  // namespace spry

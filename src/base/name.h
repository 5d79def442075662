// Interned text. Two names are equal exactly when their handles are.
#pragma once

#include <algorithm>
#include <cstdint>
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

/// Maps every name to a value, `T{}` at first, by indexing. It takes memory only near the names that have been given
/// one, since an interner that lasts has far more than one source uses. A copy shares the values.
template <class T>
class NameMap {
 public:
  explicit NameMap(Arena& arena) : arena_(arena) {}

  T& operator[](Name name) {
    const std::size_t page = name.index() / kPageSize;
    if (page >= pages_.size() || pages_[page] == kEmptyPage) addPage(page);
    return const_cast<T&>(pages_[page][name.index() % kPageSize]);
  }
  T get(Name name) const { return atIndex(name.index()); }
  T atIndex(std::uint32_t index) const {
    return index / kPageSize < pages_.size() ? pages_[index / kPageSize][index % kPageSize] : T{};
  }

 private:
  static constexpr std::size_t kPageSize = 64;
  static constexpr T kEmptyPage[kPageSize]{};

  [[gnu::noinline]] void addPage(std::size_t page) {
    if (page >= pages_.size()) {
      const std::span<const T*> larger = arena_.array<const T*>(2 * page + 16);
      std::fill(std::copy(pages_.begin(), pages_.end(), larger.begin()), larger.end(), kEmptyPage);
      pages_ = larger;
    }
    pages_[page] = arena_.array<T>(kPageSize).data();
  }

  Arena& arena_;
  std::span<const T*> pages_;
};

}  // namespace spry

// Interned text. Two names are equal exactly when their handles are.
#pragma once

#include <cstdint>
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
  explicit Interner(Arena& arena) : arena_(arena) {}

  Name intern(std::string_view text);

  /// The quick way to a name that has been interned, for text that is shorter than a chunk and starts a readable one.
  [[gnu::always_inline]] Name findShort(const char* text, std::size_t length) const {
    const Chunk chunk = Chunk::load(text).first(length);
    return index_.find(hashChunk(0, chunk), [&](Name name) {
      return name.record_->length == length && Chunk::load(reinterpret_cast<const char*>(name.record_ + 1)) == chunk;
    });
  }
  /// For such text, if it was not found.
  Name addShort(const char* text, std::size_t length);

 private:
  Name add(std::string_view text, std::uint32_t hash);

  Arena& arena_;
  HashIndex<Name> index_{256};
  std::uint32_t count_ = 0;
};

/// Maps every name to a value, `T{}` at first, by indexing. A reference lasts until the next look-up.
template <class T>
class NameMap {
 public:
  T& operator[](Name name) {
    if (name.index() >= size_) grow(name);
    return values_[name.index()];
  }

 private:
  [[gnu::noinline]] void grow(Name name) {
    size_ = std::size_t{name.index()} * 2 + 128;
    values_.resize(size_);
  }

  std::size_t size_ = 0;
  std::vector<T> values_;
};

}  // namespace spry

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

  // The characters follow the record.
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

  Name intern(std::string_view text) { return intern(text, hashText(text)); }

  Name intern(std::string_view text, std::uint32_t hash) {
    const Name known = index_.find(hash, [text](Name name) { return name.text() == text; });
    return known ? known : add(text, hash);
  }

 private:
  Name add(std::string_view text, std::uint32_t hash) {
    void* memory = arena_.allocate(sizeof(Name::Record) + text.size());
    auto* record = new (memory) Name::Record{hash, count_++, static_cast<std::uint32_t>(text.size())};
    text.copy(reinterpret_cast<char*>(record + 1), text.size());
    index_.insert(hash, Name(record));
    return Name(record);
  }

  Arena& arena_;
  HashIndex<Name> index_{256};
  std::uint32_t count_ = 0;
};

/// Maps every name to a value, `T{}` at first, by indexing. A reference lasts until the next look-up.
template <class T>
class NameMap {
 public:
  T& operator[](Name name) {
    if (name.index() >= values_.size()) values_.resize(std::size_t{name.index()} * 2 + 128);
    return values_[name.index()];
  }

 private:
  std::vector<T> values_;
};

}  // namespace spry

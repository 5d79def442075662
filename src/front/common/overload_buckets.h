// Files the overloads of each name under a hash of their parameters, so that time does not grow with the square of
// their number. Each language says what the hash is of.
#pragma once

#include "base/arena.h"
#include "base/hash.h"

namespace spry {

/// A `Set` is whatever stands for all the overloads of one name.
template <class Set, class Item>
class OverloadBuckets {
 public:
  explicit OverloadBuckets(Arena& arena) : arena_(arena) {}

  /// Filing an item under one hash twice in a row files it once.
  void add(const Set& set, std::uint32_t hash, Item* item) {
    Bucket* bucket = findBucket(set, hash);
    if (!bucket) {
      bucket = arena_.make(Bucket{&set});
      buckets_.insert(keyOf(set, hash), bucket);
    }
    if (bucket->items.empty() || bucket->items.end()[-1] != item) bucket->items.push(arena_, item);
  }

  /// In the order in which they were added.
  std::span<Item* const> find(const Set& set, std::uint32_t hash) const {
    const Bucket* bucket = findBucket(set, hash);
    return bucket ? std::span(bucket->items.begin(), bucket->items.size()) : std::span<Item*>();
  }

 private:
  struct Bucket {
    const Set* set;
    ArenaList<Item*> items{};
  };

  static std::uint32_t keyOf(const Set& set, std::uint32_t hash) {
    return hashWord(hash, static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(&set)));
  }
  Bucket* findBucket(const Set& set, std::uint32_t hash) const {
    return buckets_.find(keyOf(set, hash), [&](const Bucket* bucket) { return bucket->set == &set; });
  }

  Arena& arena_;
  HashIndex<Bucket*> buckets_{4};
};

}  // namespace spry

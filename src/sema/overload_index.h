// Narrows the overloads of a declared function down to those that a declaration or a call could mean, so that time does
// not grow with the square of their number.
#pragma once

#include "base/arena.h"
#include "base/hash.h"
#include "tree/declaration.h"
#include "tree/expr.h"

namespace spry {

class OverloadIndex {
 public:
  enum class Fit : std::uint8_t {
    /// The same types.
    Exact,
    /// The same types but for the kinds of number in scalars, vectors and matrices.
    Shape,
    Any,
  };

  explicit OverloadIndex(Arena& arena) : arena_(arena) {}

  /// Links `added` in as the last overload of `first`.
  void append(Function& first, Function& added);

  /// In order of declaration: the overloads of `first` that fit these parameters or arguments, and maybe a few others.
  template <class Typed>
  std::span<Function* const> find(Function* const& first, std::span<Typed* const> list, Fit fit) const {
    if (!first || !first->nextOverload) return {&first, first ? 1U : 0U};
    const Bucket* bucket = findBucket(*first, hashOf(*first, list, fit), fit);
    return bucket ? std::span(bucket->functions.begin(), bucket->functions.size()) : std::span<Function*>();
  }

 private:
  struct Bucket {
    const Function* first = nullptr;
    Fit fit = Fit::Any;
    ArenaList<Function*> functions{};
  };

  template <class Typed>
  static std::uint32_t hashOf(const Function& first, std::span<Typed* const> list, Fit fit) {
    std::uint32_t hash = first.index;
    for (const Typed* item : fit == Fit::Any ? list.first(0) : list) hash = hashWord(hash, hashOf(item->type, fit));
    return hash;
  }
  static std::uint32_t hashOf(const Type* type, Fit fit);
  Bucket* findBucket(const Function& first, std::uint32_t hash, Fit fit) const;
  void add(const Function& first, Function& function);

  Arena& arena_;
  HashIndex<Bucket*> buckets_{4};
};

}  // namespace spry

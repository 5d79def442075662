// Narrows the overloads of a declared function down to those that a declaration or a call could mean.
#pragma once

#include "front/common/overload_buckets.h"
#include "tree/declaration.h"
#include "tree/expr.h"

namespace spry::glsl {

class OverloadIndex {
 public:
  enum class Fit : std::uint8_t {
    /// The same types.
    Exact,
    /// The same types but for the kinds of number in scalars, vectors and matrices.
    Shape,
    Any,
  };

  explicit OverloadIndex(Arena& arena) : exact_(arena), shapes_(arena), all_(arena) {}

  /// Links `added` in as the last overload of `first`.
  void append(Function& first, Function& added);

  /// In order of declaration: the overloads of `first` that fit these parameters or arguments, and maybe a few others.
  template <class Typed>
  std::span<Function* const> find(Function* const& first, std::span<Typed* const> list, Fit fit) const {
    if (!first || !first->nextOverload) return {&first, first ? 1U : 0U};
    if (fit == Fit::Any) return all_.find(*first, 0);
    return (fit == Fit::Exact ? exact_ : shapes_).find(*first, hashOf(list, fit));
  }

 private:
  using Buckets = OverloadBuckets<Function, Function>;

  template <class Typed>
  static std::uint32_t hashOf(std::span<Typed* const> list, Fit fit) {
    std::uint32_t hash = 0;
    for (const Typed* item : list) hash = hashWord(hash, hashOf(item->type, fit));
    return hash;
  }
  static std::uint32_t hashOf(const Type* type, Fit fit);
  void add(const Function& first, Function& function);

  Buckets exact_;
  Buckets shapes_;
  Buckets all_;
};

}  // namespace spry::glsl

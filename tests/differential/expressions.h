// Expressions without side effects whose values every device must agree on.
//
// Floats are exact: each is a multiple of a quarter of at most 64 in size, and each product is rounded and clamped
// before it is used again. Integers wrap; divisors, shift counts and indices are brought into range.
#pragma once

#include <optional>

#include "types.h"

namespace spry::test {

struct Place {
  std::string text;
  const Type* type;
};

class Expressions {
 public:
  explicit Expressions(Scene& scene) : scene_(scene) {}

  std::string value(const Type* type, int depth);
  std::string scalar(Type::Kind kind, int depth) { return value(scene_.types.scalar(kind), depth); }
  std::string literal(const Type* type);

  /// The variable or some part of it, of any type if `wanted` is null. Nothing if it has no part of that type.
  std::optional<Place> placeIn(const Variable& variable, const Type* wanted, int depth);

  /// A uint that depends on all of the value.
  std::string digest(const Place& place);

 private:
  bool holds(const Type* whole, const Type* wanted) const;
  std::string index(std::size_t count, int depth);
  std::string swizzle(std::size_t from, std::size_t count, bool isDistinct);
  std::string leaf(const Type* type, int depth);
  std::string construct(const Type* type, int depth);
  std::string integerOperation(const Type* type, int depth);
  std::string floatOperation(const Type* type, int depth);
  std::string boolOperation(const Type* type, int depth);
  std::string matrixOperation(const Type* type, int depth);

  Scene& scene_;
};

}  // namespace spry::test

// A float of one of the shader's types, whose arithmetic rounds at each step as the device's does.
#pragma once

#include <cmath>

#include "tree/scalar.h"

namespace spry {

/// A double has more than twice the digits of any narrower type, so rounding through it does not change a sum, a
/// product, a quotient or a root.
class Real {
 public:
  Real(double exact, Scalar scalar)
      : value_((std::isnan(exact) ? kNan : Value::ofReal(exact)).convert(Scalar::Double, scalar)), scalar_(scalar) {}

  Value value() const { return value_; }
  double exact() const { return value_.real(); }
  /// Another number in the same type.
  Real with(double other) const { return {other, scalar_}; }

  Real operator-() const { return with(-exact()); }
  Real operator+(Real other) const { return with(exact() + other.exact()); }
  Real operator-(Real other) const { return with(exact() - other.exact()); }
  Real operator*(Real other) const { return with(exact() * other.exact()); }
  Real operator/(Real other) const { return with(exact() / other.exact()); }
  Real root() const { return with(std::sqrt(exact())); }

 private:
  /// Processors differ in the sign and payload of the NaN that they compute.
  static constexpr Value kNan{0x7FF8000000000000};

  Value value_;
  Scalar scalar_;
};

/// `term(0) + term(1) + ...`, from the left.
template <class Term>
Real sumOf(std::size_t count, Term term) {
  Real sum = term(0);
  for (std::size_t i = 1; i < count; ++i) sum = sum + term(i);
  return sum;
}

}  // namespace spry

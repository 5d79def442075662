// Conversions, implicit and by a cast, and the type that two operands meet in.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// More than all that a call can cost in changes of scalars, and less than any truncation.
inline constexpr std::uint64_t kAllScalarChanges = std::uint64_t{1} << 31;

/// What an implicit conversion costs when overloads compete: 0 for none, and nothing if there is no such conversion.
std::optional<std::uint64_t> conversionCost(const Context& context, const Type* from, const Type* to);
/// No conversion to another type that is no plain number costs less. With `mayConvertBack`, nor does one from such a
/// type. Nothing if there is no such conversion.
std::optional<std::uint64_t> leastCostToOtherType(const Context& context, const Type* from, bool mayConvertBack);

/// `what` completes "cannot convert 'a' to 'b' ...", as in "in the assignment".
Expr* convertImplicitly(Context& context, Expr* value, const Type* type, Subject at, std::string_view what);
Expr* checkCast(Context& context, Expr* value, const Type* type, Subject at);
Expr* checkCondition(Context& context, Expr* condition);

/// Between numeric types, where `value` is a scalar or has at least the components that are asked for.
Expr* convertNumeric(Context& context, Expr* value, Scalar scalar, Shape shape);

/// A constant buffer as a value of its struct. Anything else stays as it is.
Expr* decay(Context& context, Expr* value);
/// The type of what `decay` gives, and of a buffer whose variable has the type `type`.
const Type* decayedType(Context& context, const Type* type);
/// The part of `object` that is its base class `base`.
Expr* baseOf(Context& context, Expr* object, const Type* base);

/// Gathers operands, and says which type they are all converted to.
class CommonType {
 public:
  explicit CommonType(const Context& context)
      : literalsYield_(context.dialect.expressions.literals == Dialect::Literals::Yield) {}

  /// Returns false if the shapes cannot meet.
  bool add(const Expr* operand);
  bool addShape(Shape other);
  void addScalar(const Expr* operand);

  Scalar scalar() const;
  Shape shape;

 private:
  bool literalsYield_;
  Scalar typed_ = Scalar::Count;
  Scalar literal_ = Scalar::Count;
  bool hasNegativeLiteral_ = false;
};

/// `result` as a `half`, or a `float1`, if that is what the operands make it.
Expr* keepGuise(Context& context, Expr* result, std::span<Expr* const> operands);
/// For components of `whole`.
Expr* keepWidth(Context& context, Expr* part, const Expr* whole);

/// Warns if an implicit conversion to `shape` drops components.
void warnOfTruncation(Context& context, const Expr* value, Shape shape, Subject at);

}  // namespace spry::hlsl

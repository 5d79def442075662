#include "front/hlsl/values/untyped.h"

#include <algorithm>
#include <utility>

namespace spry::hlsl {
namespace {

bool isUntyped(const Expr* expr) { return expr->has(Property::Literal); }

bool yields(const Context& context) { return context.dialect.expressions.literals == Dialect::Literals::Yield; }

Expr* markUntyped(Expr* constant) {
  constant->properties |= Property::Literal;
  return constant;
}

Expr* narrowReals(Context& context, const Expr* wide) {
  const std::span<const Value> exact = wide->constant();
  const std::span<Value> values = context.arena.array<Value>(2 * exact.size());
  for (std::size_t i = 0; i < exact.size(); ++i) {
    values[i] = exact[i].convert(Scalar::Double, Scalar::Float);
    values[exact.size() + i] = exact[i];
  }
  return context.build.constant(context.factory.numeric(Scalar::Float, shapeOf(wide->type)), values.data(),
                                wide->location);
}

template <class Integer>
bool fitsIn(const Expr* constant) {
  return std::ranges::all_of(constant->constant(), [](Value each) { return std::in_range<Integer>(each.integer()); });
}

}  // namespace

Expr* untypedReal(Context& context, double exact, double narrow, Location location) {
  const std::span<Value> values = context.arena.array<Value>(2);
  values[0] = Value::ofReal(narrow).convert(Scalar::Double, Scalar::Float);
  values[1] = Value::ofReal(exact);
  return markUntyped(context.build.constant(floatType(), values.data(), location));
}

Scalar wideScalarOf(const Context& context, std::initializer_list<const Expr*> operands) {
  if (!std::ranges::all_of(operands, isUntyped)) return Scalar::Count;
  ScalarSet scalars;
  for (const Expr* operand : operands) scalars |= operand->type->scalar;
  if (scalars.has(Scalar::Float)) return Scalar::Double;
  const bool needsMore = scalars.has(Scalar::Uint) || (yields(context) && operands.size() > 1);
  return needsMore && !scalars.has(Scalar::Uint64) ? Scalar::Int64 : Scalar::Count;
}

Expr* keepUntyped(Context& context, Expr* result, std::initializer_list<const Expr*> operands) {
  const Scalar scalar = result->type->scalar;
  if (!result->isConstant() || scalar == Scalar::Bool || !std::ranges::all_of(operands, isUntyped)) return result;
  if (isFloat(scalar)) return markUntyped(narrowReals(context, context.build.convert(result, Scalar::Double)));
  const auto isWide = [](const Expr* operand) { return bitsOf(operand->type->scalar) == 64; };
  if (scalar == Scalar::Int64 && (yields(context) || std::ranges::none_of(operands, isWide))) {
    result = context.build.convert(result, fitsIn<std::int32_t>(result)    ? Scalar::Int
                                           : fitsIn<std::uint32_t>(result) ? Scalar::Uint
                                                                           : scalar);
  }
  return markUntyped(result);
}

Expr* keepDigits(Expr* result, std::initializer_list<const Expr*> operands) {
  const auto hasDigits = [](const Expr* operand) { return isUntyped(operand) || operand->has(Property::OfLiterals); };
  const Op op = result->op;
  const bool isKnown =
      op == Op::Conditional || op == Op::Select || op == Op::Negate || (op >= Op::Add && op <= Op::Divide);
  if (isKnown && result->type == floatType() && !result->has(Property::Specialized) &&
      std::ranges::all_of(operands, hasDigits))
    result->properties |= Property::OfLiterals;
  return result;
}

Expr* wrapToMeet(Context& context, Expr* operand, const Expr* other) {
  const bool wraps = isUntyped(operand) && operand->type->scalar == Scalar::Uint && !isUntyped(other) &&
                     isSigned(other->type->scalar) && bitsOf(other->type->scalar) < 64;
  return wraps ? context.build.convert(operand, Scalar::Int) : operand;
}

}  // namespace spry::hlsl

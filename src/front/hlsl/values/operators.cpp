#include "front/hlsl/values/operators.h"

#include <algorithm>

#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/steps.h"
#include "front/hlsl/values/untyped.h"

namespace spry::hlsl {
namespace {

bool isBitwise(Op op) { return op >= Op::ShiftLeft && op <= Op::BitXor; }
bool isLogical(Op op) { return op >= Op::LogicalXor && op <= Op::LogicalOr; }
Scalar promoted(Scalar scalar) { return scalar == Scalar::Bool ? Scalar::Int : scalar; }

bool dependsOnSign(Op op) {
  return op == Op::Divide || op == Op::Remainder || (op >= Op::Less && op <= Op::GreaterEqual);
}

// A scalar stays one, since the tree applies it to each component by itself.
Expr* fit(Context& context, Expr* operand, Scalar scalar, Shape shape, Subject at) {
  warnOfTruncation(context, operand, shape, at);
  return convertNumeric(context, operand, scalar, operand->type->isScalar() ? Shape{} : shape);
}

Expr* rowOf(Steps& steps, Expr* operand, std::uint32_t row) {
  return operand->type->isMatrix() ? steps.part(operand, row) : operand;
}

bool takesTypeOfCount(const Context& context, const Expr* shifted, const Expr* count) {
  if (!shifted->has(Property::Literal)) return false;
  const bool yields = context.dialect.expressions.literals == Dialect::Literals::Yield &&
                      shifted->type->scalar == Scalar::Int && shifted->values->integer() >= 0;
  return bitsOf(count->type->scalar) == 64 || (yields && count->type->scalar == Scalar::Uint);
}

Expr* checkLogical(Context& context, Op op, Expr* left, Expr* right, Shape shape, Subject at) {
  left = fit(context, left, Scalar::Bool, shape, at);
  right = fit(context, right, Scalar::Bool, shape, at);
  if (!context.dialect.expressions.shortCircuits || op == Op::LogicalXor) {
    op = op == Op::LogicalAnd ? Op::BitAnd : op == Op::LogicalOr ? Op::BitOr : Op::BitXor;
  } else if (shape.count() > 1) {
    return context.fail(at, Problem::VectorLogic, op == Op::LogicalAnd ? "and" : "or");
  }
  return context.build.binary(op, context.factory.numeric(Scalar::Bool, shape), left, right, at.location);
}

bool hasOnlyNumbers(const Type* type) {
  const Type* base = type->innermost();
  if (kindOf(base) != Kind::Class) return base->isNumeric() && !type->has(Trait::UnsizedArray);
  const auto isOfNumbers = [](const Member& member) { return hasOnlyNumbers(member.type); };
  return !type->has(Trait::UnsizedArray) && base->partCount() > 0 &&
         std::ranges::all_of(base->record->members, isOfNumbers);
}

// The type that both results of `?:` have, if they are not numbers.
const Type* commonObjectType(Context& context, const Type* a, const Type* b) {
  a = decayedType(context, a);
  b = decayedType(context, b);
  return conversionCost(context, b, a) ? a : conversionCost(context, a, b) ? b : nullptr;
}

Expr* mismatch(Context& context, const Expr* whenTrue, const Expr* whenFalse, Subject at) {
  return context.fail(at, Problem::BranchTypesDoNotMeet, whenTrue->type, whenFalse->type);
}

// Takes one branch or the other.
Expr* branch(Context& context, Expr* condition, Expr* whenTrue, Expr* whenFalse, Subject at) {
  const Type* type = nullptr;
  CommonType common(context);
  if (!whenTrue->type->isNumeric() || !whenFalse->type->isNumeric() || whenTrue->type == whenFalse->type) {
    type = commonObjectType(context, whenTrue->type, whenFalse->type);
  } else if (common.add(whenTrue) && common.add(whenFalse)) {
    type = context.factory.numeric(common.scalar(), common.shape);
  }
  if (!type) return mismatch(context, whenTrue, whenFalse, at);
  if (type->is(TypeKind::String) || type->has(Trait::UnsizedArray) || isInvocationObject(type))
    return context.fail(at, Problem::BranchIsNoValue, type);
  const std::array given{whenTrue, whenFalse};
  condition = checkCondition(context, condition);
  whenTrue = convertImplicitly(context, whenTrue, type, at, "in '?:'");
  whenFalse = convertImplicitly(context, whenFalse, type, at, "in '?:'");
  if (condition->isError() || whenTrue->isError() || whenFalse->isError()) return context.build.error(at.location);
  if (condition->isConstant() && type->has(Trait::Opaque)) return condition->values->isTrue() ? whenTrue : whenFalse;
  guardPrecision({whenTrue, whenFalse});
  return keepGuise(
      context,
      keepDigits(context.build.conditional(condition, whenTrue, whenFalse, at.location), {whenTrue, whenFalse}), given);
}

}  // namespace

Expr* checkPlus(Context& context, Expr* operand, Subject at) {
  if (operand->isError()) return operand;
  if (!operand->type->isNumeric()) return context.fail(at, Problem::OperatorDoesNotTakeType, operand->type);
  return keepGuise(context, convertNumeric(context, operand, promoted(operand->type->scalar), shapeOf(operand->type)),
                   {&operand, 1});
}

Expr* checkUnary(Context& context, Op op, Expr* operand, Subject at) {
  if (operand->isError()) return operand;
  const Type* type = operand->type;
  if (!type->isNumeric() || (op == Op::BitNot && isFloat(type->scalar)))
    return context.fail(at, Problem::OperatorDoesNotTakeType, type);
  Scalar scalar = op == Op::LogicalNot ? Scalar::Bool : promoted(type->scalar);
  if (op == Op::Negate && operand->has(Property::Literal) && scalar != Scalar::Int)
    scalar = isFloat(scalar) ? Scalar::Double : Scalar::Int64;
  Expr* converted = convertNumeric(context, operand, scalar, shapeOf(type));
  Expr* result = keepDigits(context.build.unary(op, converted, at.location), {operand});
  return keepGuise(context, keepUntyped(context, result, {operand}), {&operand, 1});
}

Expr* shiftCount(Context& context, Expr* count, Scalar shifted, Subject at) {
  if (count->isConstant() &&
      std::ranges::all_of(count->constant(), [&](Value each) { return each.bits < bitsOf(shifted); }))
    return count;
  Expr* mask = context.build.scalar(count->type->scalar, {bitsOf(shifted) - 1}, at.location);
  return context.build.binary(Op::BitAnd, count->type, count, mask, at.location);
}

Expr* checkBinary(Context& context, Op op, Expr* left, Expr* right, Subject at) {
  if (left->isError() || right->isError()) return context.build.error(at.location);
  if (op == Op::Comma) {
    if (isInvocationObject(right->type)) return context.fail(at, Problem::OperandIsNoValue, right->type);
    right = convertImplicitly(context, right, decayedType(context, right->type), at, "after ','");
    return context.build.binary(op, right->type, left, right, at.location);
  }
  const bool comparesWholes =
      (op == Op::Equal || op == Op::NotEqual) && left->type == right->type && isAggregate(left->type);
  if (comparesWholes && hasOnlyNumbers(left->type))
    return context.build.binary(op, boolType(), left, right, at.location);
  if (!dependsOnSign(op) && !isShift(op)) {
    left = wrapToMeet(context, left, right);
    right = wrapToMeet(context, right, left);
  }
  CommonType common(context);
  const bool areNumbers = left->type->isNumeric() && right->type->isNumeric() && common.add(left) && common.add(right);
  if (!areNumbers || (isBitwise(op) && isFloat(common.scalar())))
    return context.fail(at, Problem::OperatorDoesNotTakeTypes, left->type, right->type);
  const Shape shape = common.shape;
  if (isLogical(op)) return checkLogical(context, op, left, right, shape, at);

  const bool keepsBools = op == Op::Equal || op == Op::NotEqual;
  const bool shiftsTyped = isShift(op) && !takesTypeOfCount(context, left, right);
  const Scalar wide = wideScalarOf(context, {left, right});
  const Scalar scalar = wide != Scalar::Count ? wide
                        : keepsBools          ? common.scalar()
                                              : promoted(shiftsTyped ? left->type->scalar : common.scalar());
  Expr* first = fit(context, left, scalar, shape, at);
  Expr* second = fit(context, right, isShift(op) ? promoted(right->type->scalar) : scalar, shape, at);
  if (isShift(op)) second = shiftCount(context, second, scalar, at);
  const Type* result = context.factory.numeric(isComparison(op) ? Scalar::Bool : scalar, shape);
  if (result->isMatrix() && (isComparison(op) || isShift(op))) {
    Steps steps(context, at);
    first = steps.share(first);
    second = steps.share(second);
    return steps.then(steps.generate(result, [&](std::uint32_t row) {
      Expr* leftRow = rowOf(steps, first, row);
      return context.build.binary(op, result->part(), leftRow, rowOf(steps, second, row), at.location);
    }));
  }
  guardPrecision({first, second});
  Expr* value = keepDigits(context.build.binary(op, result, first, second, at.location), {left, right});
  return keepGuise(context, keepUntyped(context, value, {left, right}), std::array{left, isShift(op) ? left : right});
}

Expr* checkSelection(Context& context, Expr* condition, Expr* whenTrue, Expr* whenFalse, Subject at) {
  if (condition->isError() || whenTrue->isError() || whenFalse->isError()) return context.build.error(at.location);
  Steps steps(context, at);
  if (!whenTrue->type->isNumeric() || !whenFalse->type->isNumeric() || !condition->type->isNumeric()) {
    const bool hasEffects = whenTrue->has(Property::HasEffects) || whenFalse->has(Property::HasEffects);
    for (Expr** operand : {&condition, &whenTrue, &whenFalse}) {
      if (hasEffects && !whenTrue->type->isVoid() && !whenFalse->type->isVoid())
        *operand = steps.hold(decay(context, *operand));
    }
    return steps.then(branch(context, condition, whenTrue, whenFalse, at));
  }
  whenTrue = wrapToMeet(context, whenTrue, whenFalse);
  whenFalse = wrapToMeet(context, whenFalse, whenTrue);
  CommonType common(context);
  if (!common.add(whenTrue) || !common.add(whenFalse) || !common.addShape(shapeOf(condition->type)))
    return mismatch(context, whenTrue, whenFalse, at);
  const bool keepsEnum = whenTrue->type == whenFalse->type && common.shape == shapeOf(whenTrue->type);
  const Type* type = keepsEnum ? whenTrue->type : context.factory.numeric(common.scalar(), common.shape);
  if (const Scalar wide = wideScalarOf(context, {whenTrue, whenFalse});
      wide != Scalar::Count && condition->isConstant())
    type = context.factory.numeric(wide, common.shape);
  std::array operands{fit(context, condition, Scalar::Bool, common.shape, at),
                      convertImplicitly(context, whenTrue, type, at, "in '?:'"),
                      convertImplicitly(context, whenFalse, type, at, "in '?:'")};
  if (type->isMatrix()) {
    for (Expr*& operand : operands) operand = steps.share(operand);
    return steps.then(steps.generate(type, [&](std::uint32_t row) {
      Expr* choices = rowOf(steps, operands[0], row);
      Expr* chosen = steps.part(operands[1], row);
      return steps.select(choices, chosen, steps.part(operands[2], row));
    }));
  }
  guardPrecision({operands[1], operands[2]});
  Expr* selection = context.build.node(Op::Select, type, at.location, operands);
  selection->precision = std::max(operands[1]->precision, operands[2]->precision);
  return keepGuise(context,
                   keepUntyped(context, keepDigits(context.build.finish(selection), {operands[1], operands[2]}),
                               {whenTrue, whenFalse}),
                   std::array{whenTrue, whenFalse});
}

Expr* checkConditional(Context& context, Expr* condition, Expr* whenTrue, Expr* whenFalse, Subject at) {
  if (!context.dialect.expressions.shortCircuits || condition->isError() || whenTrue->isError() || whenFalse->isError())
    return checkSelection(context, condition, whenTrue, whenFalse, at);
  if (condition->type->isNumeric() && !condition->type->isScalar()) return context.fail(at, Problem::VectorCondition);
  if (condition->isConstant() && whenTrue->has(Property::Literal) && whenFalse->has(Property::Literal))
    return checkSelection(context, condition, whenTrue, whenFalse, at);
  Expr* wrapped = wrapToMeet(context, whenTrue, whenFalse);
  return branch(context, condition, wrapped, wrapToMeet(context, whenFalse, whenTrue), at);
}

}  // namespace spry::hlsl

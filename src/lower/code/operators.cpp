#include "lower/code/operators.h"

#include "lower/module/constants.h"
#include "lower/module/outline.h"
#include "lower/module/types.h"

namespace spry::lower {
namespace {

using I = spv::Op;

struct OperatorRow {
  Op op;
  /// By `ScalarClass`.
  std::array<I, 4> instructions;
};

// In the order of `Op`.
constexpr OperatorRow kOperators[] = {
    {Op::Negate, {I::FNegate, I::SNegate, I::SNegate}},
    {Op::LogicalNot, {I::Nop, I::Nop, I::Nop, I::LogicalNot}},
    {Op::BitNot, {I::Nop, I::Not, I::Not}},
    {Op::Add, {I::FAdd, I::IAdd, I::IAdd}},
    {Op::Subtract, {I::FSub, I::ISub, I::ISub}},
    {Op::Multiply, {I::FMul, I::IMul, I::IMul}},
    {Op::MatrixProduct, {I::MatrixTimesMatrix}},
    {Op::Divide, {I::FDiv, I::SDiv, I::UDiv}},
    {Op::Modulo, {I::FMod, I::SMod, I::UMod}},
    {Op::Remainder, {I::FRem, I::SRem, I::UMod}},
    {Op::ShiftLeft, {I::Nop, I::ShiftLeftLogical, I::ShiftLeftLogical}},
    {Op::ShiftRight, {I::Nop, I::ShiftRightArithmetic, I::ShiftRightLogical}},
    {Op::BitAnd, {I::Nop, I::BitwiseAnd, I::BitwiseAnd, I::LogicalAnd}},
    {Op::BitOr, {I::Nop, I::BitwiseOr, I::BitwiseOr, I::LogicalOr}},
    {Op::BitXor, {I::Nop, I::BitwiseXor, I::BitwiseXor, I::LogicalNotEqual}},
    {Op::Less, {I::FOrdLessThan, I::SLessThan, I::ULessThan}},
    {Op::Greater, {I::FOrdGreaterThan, I::SGreaterThan, I::UGreaterThan}},
    {Op::LessEqual, {I::FOrdLessThanEqual, I::SLessThanEqual, I::ULessThanEqual}},
    {Op::GreaterEqual, {I::FOrdGreaterThanEqual, I::SGreaterThanEqual, I::UGreaterThanEqual}},
    {Op::Equal, {I::FOrdEqual, I::IEqual, I::IEqual, I::LogicalEqual}},
    {Op::NotEqual, {I::FUnordNotEqual, I::INotEqual, I::INotEqual, I::LogicalNotEqual}},
    {Op::LogicalXor, {I::Nop, I::Nop, I::Nop, I::LogicalNotEqual}},
    {Op::LogicalAnd, {I::Nop, I::Nop, I::Nop, I::LogicalAnd}},
    {Op::LogicalOr, {I::Nop, I::Nop, I::Nop, I::LogicalOr}},
};
static_assert(kOperators[ordinal(Op::LogicalOr) - ordinal(Op::Negate)].op == Op::LogicalOr);

I instructionFor(Op op, Scalar scalar) {
  return kOperators[ordinal(op) - ordinal(Op::Negate)].instructions[ordinal(classOf(scalar))];
}

Id compareWholes(Context& context, Op op, const Type* type, Id left, Id right) {
  const Id boolId = typeId(context, boolType());
  const bool wantsEqual = op == Op::Equal;
  if (type->isScalarOrVector() || type->isWideVector()) {
    const Id plain = typeId(context, type);
    std::array<Id, 2> operands{left, right};
    for (Id& operand : operands)
      operand = type->scalar == Scalar::Bool ? relayout(context, operand, type, plain) : operand;
    const Id each =
        emit(context, instructionFor(op, type->scalar), typeId(context, type->withScalar(Scalar::Bool)), operands);
    return type->isScalar() ? each : emit(context, wantsEqual ? I::All : I::Any, boolId, {each});
  }
  checkPiecewiseSize(context, type);
  const I join = wantsEqual ? I::LogicalAnd : I::LogicalOr;
  const auto byParts = [&](Words wholes) {
    Id result = 0;
    for (Word i = 0; i < type->partCount(); ++i) {
      const Id leftPart = extract(context, wholes[0], i);
      const Id part = compareWholes(context, op, type->part(i), leftPart, extract(context, wholes[1], i));
      result = i == 0 ? part : emit(context, join, boolId, {result, part});
    }
    return result;
  };
  return isWorthOutlining(context, type) ? outline(context, join, boolId, {left, right}, byParts)
                                         : byParts({left, right});
}

Id byColumn(Context& context, Op op, const Type* result, Operand left, Operand right, Marks marks) {
  const Type* column = result->part();
  for (Operand* operand : {&left, &right}) {
    if (operand->type->isScalar())
      *operand = {splat(context, operand->id, column->rows, marks.precisionOnly()), column};
  }
  WordList columns;
  for (Word i = 0; i < result->columns; ++i) {
    const auto columnOf = [&](Operand operand) {
      return operand.type->isMatrix() ? extract(context, operand.id, i, marks.precisionOnly()) : operand.id;
    };
    const std::array<Id, 2> operands{columnOf(left), columnOf(right)};
    columns.push(emit(context, instructionFor(op, result->scalar), typeId(context, column), operands, marks));
  }
  return construct(context, typeId(context, result), columns, {marks.isRelaxed, false, marks.isNonUniform});
}

Id scale(Context& context, const Type* result, Operand left, Operand right, Marks marks) {
  if (left.type->isScalar()) std::swap(left, right);
  return emit(context, result->isVector() || result->isWideVector() ? I::VectorTimesScalar : I::MatrixTimesScalar,
              typeId(context, result), {left.id, right.id}, marks);
}

}  // namespace

Id unaryOperation(Context& context, Op op, Operand operand, Marks marks) {
  const Type* type = operand.type;
  if (!type->isMatrix())
    return emit(context, instructionFor(op, type->scalar), typeId(context, type), {operand.id}, marks);
  WordList columns;
  for (Word i = 0; i < type->columns; ++i)
    columns.push(unaryOperation(context, op, {extract(context, operand.id, i), type->part()}, marks));
  return construct(context, typeId(context, type), columns, {marks.isRelaxed, false, marks.isNonUniform});
}

Id binaryOperation(Context& context, Op op, const Type* result, Operand left, Operand right, Marks marks) {
  const Id type = typeId(context, result);
  const Scalar scalar = left.type->scalar;
  if ((op == Op::Equal || op == Op::NotEqual) && result->isScalar())
    return mark(context, compareWholes(context, op, left.type, left.id, right.id), marks);
  if (op == Op::MatrixProduct) {
    const I instruction = left.type->isVector()    ? I::VectorTimesMatrix
                          : right.type->isVector() ? I::MatrixTimesVector
                                                   : I::MatrixTimesMatrix;
    return emit(context, instruction, type, {left.id, right.id}, marks);
  }
  const bool hasOneScalar = left.type->isScalar() != right.type->isScalar();
  const bool isCooperativeMatrix = result->hasComponents() && !result->isWideVector();
  if (hasOneScalar && op == Op::Multiply &&
      ((isFloat(scalar) && !result->isFamily(Family::LongVector)) || isCooperativeMatrix))
    return scale(context, result, left, right, marks);
  if (result->isMatrix()) {
    if (op != Op::Divide || !right.type->isScalar() || !isFloat(scalar))
      return byColumn(context, op, result, left, right, marks);
    const Id one = uniformConstant(context, right.type, Value::ofReal(1));
    return scale(context, result, left,
                 {emit(context, I::FDiv, typeId(context, right.type), {one, right.id}), right.type}, marks);
  }
  if (hasOneScalar) {
    Operand& single = left.type->isScalar() ? left : right;
    single.id = splat(context, single.id, result->withScalar(single.type->scalar), marks.precisionOnly());
  }
  const std::array<Id, 2> operands{left.id, right.id};
  const bool isWide = bitsOf(scalar) >= 32 && bitsOf(right.type->scalar) >= 32;
  return isWide ? emitWide(context, instructionFor(op, scalar), type, operands, marks)
                : emit(context, instructionFor(op, scalar), type, operands, marks);
}

}  // namespace spry::lower

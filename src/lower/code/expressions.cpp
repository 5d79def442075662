// Evaluation order: which operand runs when, and under what condition.
#include "lower/code/expressions.h"

#include <algorithm>

#include "base/scoped.h"
#include "builtins/function.h"
#include "lower/code/constructors.h"
#include "lower/code/functions.h"
#include "lower/code/operators.h"
#include "lower/code/place.h"
#include "lower/module/constants.h"
#include "lower/module/parametric_types.h"
#include "lower/module/types.h"
#include "lower/module/variables.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;

bool isCheapLeaf(const Expr* expr) {
  constexpr EnumSet<Storage> kCheapStorage{Storage::Local, Storage::Global, Storage::Uniform};
  if (expr->op != Op::Variable) return expr->isConstant();
  return kCheapStorage.has(expr->variable->qualifiers.storage) && expr->variable->passing != Passing::Out;
}

// Whether it costs less to evaluate a condition than to branch round it, and is as safe.
bool isCheapCondition(const Expr* expr) {
  if (expr->operandCount == 0) return isCheapLeaf(expr);
  const bool isReduction = expr->op == Op::BuiltinCall && (expr->builtin->lowering.is(Instruction::Any) ||
                                                           expr->builtin->lowering.is(Instruction::All));
  const bool isCheapOperation = isComparison(expr->op) || isReduction || expr->op == Op::LogicalNot ||
                                expr->op == Op::LogicalXor || expr->op == Op::Convert || expr->op == Op::Member ||
                                expr->op == Op::Swizzle || (expr->op == Op::Index && expr->operand(1)->isConstant());
  return isCheapOperation && std::all_of(expr->operands().begin(), expr->operands().end(), isCheapLeaf);
}

Id shortCircuit(Context& context, const Expr* expr, Id left) {
  spv::FunctionBuilder& code = *context.code;
  const Id type = typeId(context, boolType());
  const Id leftBlock = code.currentBlock();
  spv::Selection selection =
      code.beginIf(expr->op == Op::LogicalAnd ? left : emit(context, Instruction::LogicalNot, type, {left}));
  const Id right = valueOf(context, expr->operand(1));
  const Id rightBlock = code.currentBlock();
  code.endIf(selection);
  return emit(context, Instruction::Phi, type, {left, leftBlock, right, rightBlock});
}

Id finishBinary(Context& context, const Expr* expr, Id left) {
  const Expr* right = expr->operand(1);
  context.location = expr->location;
  if (expr->op == Op::Comma) return valueOf(context, right);
  const bool isLazy = expr->op == Op::LogicalAnd || expr->op == Op::LogicalOr;
  if (isLazy && !context.isSpecializing && !isCheapCondition(right)) return shortCircuit(context, expr, left);
  return binaryOperation(context, expr->op, expr->type, {left, expr->operand()->type},
                         {valueOf(context, right), right->type}, marksOf(expr));
}

Id binaryChain(Context& context, const Expr* expr) {
  std::vector<const Expr*>& pending = context.body.pendingOperators;
  const std::size_t base = pending.size();
  for (; isBinary(expr->op) && expr->has(Property::Specialized) == context.isSpecializing; expr = expr->operand())
    pending.push_back(expr);
  Id value = 0;
  if (pending.back()->op == Op::Comma) evaluate(context, expr);
  if (pending.back()->op != Op::Comma) value = valueOf(context, expr);
  for (; pending.size() > base; pending.pop_back()) value = finishBinary(context, pending.back(), value);
  return value;
}

bool canSelect(const Context& context, const Expr* expr) {
  const auto isAtHand = [](const Expr* branch) {
    return branch->op == Op::Variable || branch->isConstantOrSpecialized();
  };
  const bool isSelectable =
      expr->type->isScalarOrVector() || expr->type->is(TypeKind::Reference) ||
      (context.atLeast(SpirvVersion::V1_4) && !expr->type->isVoid() && !expr->type->has(Trait::Opaque) &&
       (!expr->type->is(TypeKind::Parametric) || expr->type->isWideVector()));
  return isSelectable && isAtHand(expr->operand(1)) && isAtHand(expr->operand(2));
}

Id select(Context& context, const Expr* expr) {
  Id condition = valueOf(context, expr->operand());
  const Id whenTrue = plainValueOf(context, expr->operand(1));
  const Id whenFalse = plainValueOf(context, expr->operand(2));
  // When it specializes a vector, Mesa reads a condition for each component, whatever the version.
  const bool needsEach =
      !context.atLeast(SpirvVersion::V1_4) || (expr->has(Property::Specialized) && expr->type->isVector());
  if (needsEach && expr->operand()->type->isScalar()) condition = splat(context, condition, expr->type->rows);
  return emit(context, Instruction::Select, typeId(context, expr->type), {condition, whenTrue, whenFalse});
}

Id conditional(Context& context, const Expr* expr) {
  if (canSelect(context, expr)) return select(context, expr);
  const Id condition = valueOf(context, expr->operand());
  const bool hasValue = !expr->type->isVoid();
  Place result;
  if (hasValue)
    result =
        placeAt(context, temporary(context, typeId(context, expr->type), "", isRelaxed(expr->precision)), expr->type);
  const auto branch = [&](const Expr* taken) {
    const Id value = valueOf(context, taken);
    if (hasValue) store(context, result, value);
  };
  spv::Selection selection = context.code->beginIf(condition);
  branch(expr->operand(1));
  context.code->beginElse(selection);
  branch(expr->operand(2));
  context.code->endIf(selection);
  result.marks.isRelaxed = isRelaxed(expr->precision);
  return hasValue ? load(context, result) : 0;
}

Id assignment(Context& context, const Expr* expr) {
  const Place target = placeOf(context, expr->operand());
  const Expr* source = expr->operand(1);
  Id value = valueOf(context, source);
  if (expr->compound != Op::Assign) {
    value = binaryOperation(context, expr->compound, expr->type, {load(context, target), expr->type},
                            {value, source->type}, marksOf(expr));
  }
  store(context, target, value);
  return value;
}

Id increment(Context& context, const Expr* expr) {
  const Place target = placeOf(context, expr->operand());
  const Id before = load(context, target);
  const Type* step = numericType(expr->type->scalar);
  // A literal 1 is signed, but the parts of a cooperative vector or matrix must have its component type.
  const bool isCooperative = expr->type->hasComponents() && !expr->type->isFamily(Family::LongVector);
  const Type* literal =
      isFloat(step->scalar) || isCooperative ? step : numericType(integerScalar(bitsOf(step->scalar), true));
  const Id one = uniformConstant(context, literal, Value::ofInteger(1).convert(Scalar::Int, literal->scalar));
  const Op op = expr->op == Op::PreIncrement || expr->op == Op::PostIncrement ? Op::Add : Op::Subtract;
  const Id after = binaryOperation(context, op, expr->type, {before, expr->type}, {one, literal}, marksOf(expr));
  store(context, target, after);
  return expr->op == Op::PreIncrement || expr->op == Op::PreDecrement ? after : before;
}

Id arrayLength(Context& context, const Expr* expr) {
  const Expr* array = expr->operand();
  if (array->op == Op::TypeName) return cooperativeLength(context, array->type);
  const Id block = pointerTo(context, placeOf(context, array->operand()));
  const Type* count = numericType(integerScalar(bitsOf(expr->type->scalar), false));
  const Id length = emit(context, Instruction::ArrayLength, typeId(context, count), {block, array->member});
  return convertScalars(context, length, count, expr->type->scalar);
}

Id operation(Context& context, const Expr* expr) {
  switch (expr->op) {
    case Op::Constant: return constantId(context, expr->type, expr->values);
    case Op::String: return stringId(context, *expr->string);
    case Op::Dereference:
    case Op::Variable:
    case Op::Member:
    case Op::Index:
    case Op::Swizzle: return loadFrom(context, expr);
    case Op::ArrayLength: return arrayLength(context, expr);
    case Op::Call:
      return expr->function->instruction ? context.recursion.instruction(context, expr) : callFunction(context, expr);
    case Op::FunctionName: return functionId(context, *expr->function);
    case Op::BuiltinCall: return context.recursion.instruction(context, expr);
    case Op::Construct: return constructValue(context, expr);
    case Op::Conditional: return conditional(context, expr);
    case Op::Select: return select(context, expr);
    case Op::AddressOf: return pointerTo(context, placeOf(context, expr->operand()));
    case Op::Assign: return assignment(context, expr);
    default: break;
  }
  if (isBinary(expr->op)) return binaryChain(context, expr);
  if (isIncrement(expr->op)) return increment(context, expr);
  const Id operand = valueOf(context, expr->operand());
  if (expr->op == Op::Convert && expr->type->isFamily(Family::CoopMatrix))
    return convertMatrix(context, operand, expr->operand()->type, expr->type);
  if (expr->op == Op::Convert)
    return convertScalars(context, operand, expr->operand()->type, expr->type->scalar, marksOf(expr));
  if (expr->op == Op::MarkNonUniform)
    return emit(context, Instruction::CopyObject, context.module.typeOf(operand), {operand}, {false, false, true});
  return unaryOperation(context, expr->op, {operand, expr->type}, marksOf(expr));
}

[[gnu::noinline]] Id valueOfAny(Context& context, const Expr* expr) {
  const ScopedValue specializing(context.isSpecializing, expr->has(Property::Specialized));
  const ScopedValue location(context.location, expr->location);
  return operation(context, expr);
}

}  // namespace

Id valueOf(Context& context, const Expr* expr) {
  const bool isPlainNumber = expr->isConstant() && expr->type->isScalar() && bitsOf(expr->type->scalar) == 32;
  return isPlainNumber ? constantId(context, expr->type, expr->values) : valueOfAny(context, expr);
}

Id plainValueOf(Context& context, const Expr* expr) {
  const Id value = valueOf(context, expr);
  return expr->type->isArray() || expr->type->isStruct()
             ? relayout(context, value, expr->type, typeId(context, expr->type))
             : value;
}

void evaluate(Context& context, const Expr* expr) {
  if (expr->op == Op::Variable || isAccess(expr->op)) {
    if (!expr->has(Property::Specialized)) placeOf(context, expr);
  } else if (expr->op != Op::String) {
    valueOf(context, expr);
  }
}

}  // namespace spry::lower

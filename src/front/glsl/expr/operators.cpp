#include "front/glsl/expr/operators.h"

#include "front/glsl/conversions.h"
#include "front/glsl/extensions/parametric_types.h"
#include "front/glsl/extensions/references.h"
#include "front/glsl/rules/opaque_rules.h"
#include "front/glsl/rules/statement_rules.h"
#include "front/glsl/rules/write_rules.h"
#include "target/features.h"

namespace spry::glsl {
namespace {

bool isShift(Op op) { return op == Op::ShiftLeft || op == Op::ShiftRight; }
bool needsIntegers(Op op) { return (op >= Op::Modulo && op <= Op::BitXor) || op == Op::BitNot; }
bool isLogical(Op op) { return op >= Op::LogicalXor && op <= Op::LogicalOr; }
bool isEquality(Op op) { return op == Op::Equal || op == Op::NotEqual; }
bool isNumber(const Type* type) {
  return type->isNumeric() && type->scalar != Scalar::Bool && type->scalar <= Scalar::Double;
}

// Converts whichever operand can take the other's components.
bool unifyScalars(Context& context, Expr*& left, Expr*& right) {
  const Scalar a = left->type->scalar;
  const Scalar b = right->type->scalar;
  if (a == b || !left->type->isNumeric() || !right->type->isNumeric()) return true;
  if (rankScalarConversion(b, a, context.language) != kNoConversion) {
    right = context.build.convert(right, a);
  } else if (rankScalarConversion(a, b, context.language) != kNoConversion) {
    left = context.build.convert(left, b);
  } else {
    return false;
  }
  return true;
}

const Type* productType(const Type* left, const Type* right) {
  const std::uint32_t inner = left->isMatrix() ? left->columns : left->rows;
  if (inner != right->rows) return nullptr;
  return left->isVector() ? numericType(left->scalar, right->columns)
                          : numericType(left->scalar, left->rows, right->columns);
}

// The result of an operator on operands that have been converted, or null. Turns `*` into the matrix product where it
// is one.
const Type* resultType(Op& op, const Type* left, const Type* right) {
  if (isLogical(op)) return left == boolType() && right == boolType() ? left : nullptr;
  if (isEquality(op)) {
    const bool isComparable = !left->has({Trait::Opaque, Trait::Reference}) && left->scalarCount > 0 &&
                              !left->scalars.has(kStorageOnlyFloats);
    return isSameType(left, right) && isComparable ? boolType() : nullptr;
  }
  if (!isNumber(left) || !isNumber(right)) return nullptr;
  if (isComparison(op)) return left->isScalar() && left == right ? boolType() : nullptr;
  if (needsIntegers(op) && (!isInteger(left->scalar) || !isInteger(right->scalar))) return nullptr;
  if (isShift(op)) return right->isScalar() || right->rows == left->rows ? left : nullptr;
  if (left->isScalar() || right->isScalar()) return left->isScalar() ? right : left;
  if (op == Op::Multiply && (left->isMatrix() || right->isMatrix())) {
    op = Op::MatrixProduct;
    return productType(left, right);
  }
  return left == right ? left : nullptr;
}

std::string operandHint(Op op, const Type* left, const Type* right) {
  if (op == Op::Modulo && (left->scalars | right->scalars).has({Scalar::Float, Scalar::Double}))
    return "; use mod() for floats";
  if (isComparison(op) && !isEquality(op) && left->isVector()) return "; use lessThan() and its kin for vectors";
  if (!left->isNumeric() || !right->isNumeric() || left->scalar == right->scalar || isLogical(op)) return "";
  return "; there is no implicit conversion between their components";
}

Expr* failOperands(Context& context, Op op, const Type* left, const Type* right, Subject at) {
  return context.fail(at, Problem::BinaryOperandTypes, left, right, operandHint(op, left, right));
}

// For operations that treat a value as a whole.
bool checkWholeValue(Context& context, const Type* type, Subject at) {
  if (!type->has({Trait::Array, Trait::Struct})) return true;
  // GLSL 1.10 has no such rule for the arrays inside a struct.
  const bool countsAsArray = context.language.isEs() ? type->has(Trait::Array) : type->isArray();
  if (countsAsArray && !context.require(feature::kArrayValues, at, "using an array as a value")) return false;
  if (type->innermost()->isBlock() || type->isUnsizedArray()) {
    context.report(at, Problem::IncompleteValue, type->isUnsizedArray() ? "an array without a size" : "a block");
    return false;
  }
  if (type->has(Trait::SpecializedArray)) {
    context.report(at, Problem::SpecializedArrayAsWhole);
    return false;
  }
  return requireArithmetic(context, type, at);
}

// Whether it is arithmetic on 32-bit scalars or vectors that fit as they are, as most is.
bool isPlainArithmetic(Op op, const Expr* left, const Expr* right) {
  constexpr ScalarSet kPlain{Scalar::Float, Scalar::Int, Scalar::Uint};
  const Type* type = left->type;
  return op <= Op::Divide && type->isScalarOrVector() && kPlain.has(type->scalar) &&
         (right->type == type || right->type == numericType(type->scalar)) &&
         !(left->properties | right->properties).has(Property::WriteOnly);
}

[[gnu::noinline]] Expr* checkAnyBinary(Context& context, Op op, Expr* left, Expr* right, Subject at) {
  if (readValue(context, left)->isError()) return left;
  if (readValue(context, right)->isError()) return right;
  const Type* leftType = left->type;
  const Type* rightType = right->type;
  const bool hasReference = leftType->is(TypeKind::Reference) || rightType->is(TypeKind::Reference);
  if (hasReference && (op == Op::Add || op == Op::Subtract))
    return checkReferenceArithmetic(context, op, left, right, at);
  if (needsIntegers(op)) context.require(feature::kModern, at);
  if (isEquality(op) && !checkWholeValue(context, leftType, at)) return context.build.error(at.location);
  constexpr EnumSet<Family> kIncomparable{Family::CoopMatrix, Family::CoopMatrixNV, Family::CoopVector,
                                          Family::TensorLayout, Family::TensorView};
  if (isEquality(op) && !leftType->isNumeric() && holdsFamily(context, leftType, kIncomparable))
    return failOperands(context, op, leftType, rightType, at);
  if (requireArithmetic(context, leftType, at)) requireArithmetic(context, rightType, at);
  const bool isParametric = leftType->hasComponents() || rightType->hasComponents();
  const Type* type = isParametric ? parametricResult(context, op, left, right) : nullptr;
  if (!isParametric && (isShift(op) || unifyScalars(context, left, right)))
    type = resultType(op, left->type, right->type);
  if (!type) return failOperands(context, op, leftType, rightType, at);
  return context.build.binary(op, type, left, right, at.location);
}

}  // namespace

Expr* checkUnary(Context& context, Op op, Expr* operand, Subject at) {
  if (readValue(context, operand)->isError()) return operand;
  const Type* type = operand->type;
  const bool fits =
      op == Op::LogicalNot
          ? type == boolType()
          : (isNumber(type) || (type->hasComponents() && isNumber(numericType(type->scalar)))) &&
                (op != Op::BitNot || (isInteger(type->scalar) && (type->isNumeric() || type->isWideVector())));
  if (!fits) {
    const bool isBoolVector = op == Op::LogicalNot && type->isVector() && type->scalar == Scalar::Bool;
    return context.fail(at, Problem::UnaryOperandType, type, isBoolVector ? "; use not() for vectors" : "");
  }
  if (needsIntegers(op)) context.require(feature::kModern, at);
  requireArithmetic(context, type, at);
  if (isIncrement(op)) checkWritable(context, operand, at);
  // Unary plus changes nothing, but its result is no variable.
  if (op == Op::Add)
    return operand->isConstant() ? operand : context.build.construct(type, std::span(&operand, 1), at.location);
  return context.build.unary(op, operand, at.location);
}

Expr* checkBinary(Context& context, Op op, Expr* left, Expr* right, Subject at) {
  return isPlainArithmetic(op, left, right) ? context.build.binary(op, left->type, left, right, at.location)
                                            : checkAnyBinary(context, op, left, right, at);
}

Expr* checkAssignment(Context& context, Op op, Expr* target, Expr* value, Subject at) {
  if (!checkWritable(context, target, at) || readValue(context, value)->isError())
    return context.build.error(at.location);
  const Type* targetType = target->type;
  const Type* valueType = value->type;
  if (op == Op::Assign) {
    if (!checkWholeValue(context, targetType, at)) return context.build.error(at.location);
    if (Expr* converted = tryConvert(context, value, targetType))
      return context.build.assign(target, converted, at.location);
    return context.fail(at, Problem::AssignmentType, valueType, targetType, conversionHint(valueType, targetType));
  }
  readValue(context, target);
  if (targetType->is(TypeKind::Reference) && (op == Op::Add || op == Op::Subtract)) {
    if (target->has(Property::HasEffects)) return context.fail(at, Problem::ReferenceWithSideEffects);
    return checkAssignment(context, Op::Assign, target, checkReferenceArithmetic(context, op, target, value, at), at);
  }
  if (needsIntegers(op)) context.require(feature::kModern, at);
  requireArithmetic(context, targetType, at);
  if (targetType->hasComponents()) {
    Expr* left = target;
    if (parametricResult(context, op, left, value) != targetType)
      return failOperands(context, op, targetType, valueType, at);
    return context.build.assign(target, value, at.location, op);
  }
  if (!isShift(op) && isNumber(targetType) && valueType->isNumeric())
    value = tryConvert(context, value, valueType->withScalar(targetType->scalar));
  if (!value || resultType(op, targetType, value->type) != targetType)
    return failOperands(context, op, targetType, valueType, at);
  return context.build.assign(target, value, at.location, op);
}

Expr* checkConditional(Context& context, Expr* condition, Expr* whenTrue, Expr* whenFalse, Subject at) {
  condition = checkCondition(context, condition);
  if (condition->isError() || readValue(context, whenTrue)->isError() || readValue(context, whenFalse)->isError()) {
    return context.build.error(at.location);
  }
  const Type* first = whenTrue->type;
  const Type* second = whenFalse->type;
  if (!unifyScalars(context, whenTrue, whenFalse) || !isSameType(whenTrue->type, whenFalse->type)) {
    return context.fail(at, Problem::BranchTypesDiffer, first, second);
  }
  if (isBoundOpaque(context, first) || first->is(TypeKind::String))
    return context.fail(at, Problem::UnaryOperandType, first, "");
  if (!checkWholeValue(context, first, at)) return context.build.error(at.location);
  return context.build.conditional(condition, whenTrue, whenFalse, at.location);
}

Expr* checkComma(Context& context, Expr* left, Expr* right, Subject at) {
  if (isBoundOpaque(context, readValue(context, right)->type))
    return context.fail(at, Problem::UnaryOperandType, right->type, "");
  if ((right->type->isArray() || right->type->isBlock()) && !checkWholeValue(context, right->type, at))
    return context.build.error(at.location);
  // Later versions took the sequence operator out of constant expressions.
  if (left->isConstant() && right->isConstant() && !context.language.atLeast(430, 300)) return right;
  return context.build.binary(Op::Comma, right->type, left, right, at.location);
}

}  // namespace spry::glsl

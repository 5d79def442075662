#include "sema/fold.h"

#include <algorithm>
#include <cmath>

#include "sema/real.h"
#include "tree/declaration.h"

namespace spry {
namespace {

template <class Number>
bool compare(Op op, Number a, Number b) {
  switch (op) {
    case Op::Less: return a < b;
    case Op::Greater: return a > b;
    case Op::LessEqual: return a <= b;
    case Op::GreaterEqual: return a >= b;
    case Op::Equal: return a == b;
    default: return a != b;
  }
}

double foldReal(Op op, double a, double b) {
  switch (op) {
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Remainder: return std::fmod(a, b);
    default: return a / b;
  }
}

// Dividing by zero has no defined result. It saturates here, and the remainder is the dividend.
std::uint64_t divide(Op op, Scalar scalar, Value a, Value b) {
  const bool wantsQuotient = op == Op::Divide;
  if (b.bits == 0) {
    const std::uint64_t signedMaximum = (1ULL << (bitsOf(scalar) - 1)) - 1;
    if (!wantsQuotient) return a.bits;
    return !isSigned(scalar) ? ~0ULL : a.integer() < 0 ? ~signedMaximum : signedMaximum;
  }
  if (!isSigned(scalar)) return wantsQuotient ? a.bits / b.bits : a.bits % b.bits;
  if (b.integer() == -1) return wantsQuotient ? 0 - a.bits : 0;
  return static_cast<std::uint64_t>(wantsQuotient ? a.integer() / b.integer() : a.integer() % b.integer());
}

std::uint64_t foldInteger(Op op, Scalar scalar, Value a, Value b) {
  const std::uint64_t shift = std::min<std::uint64_t>(b.bits, 63);
  switch (op) {
    case Op::Add: return a.bits + b.bits;
    case Op::Subtract: return a.bits - b.bits;
    case Op::Multiply: return a.bits * b.bits;
    case Op::ShiftLeft: return a.bits << shift;
    case Op::ShiftRight: return isSigned(scalar) ? static_cast<std::uint64_t>(a.integer() >> shift) : a.bits >> shift;
    case Op::BitAnd:
    case Op::LogicalAnd: return a.bits & b.bits;
    case Op::BitOr:
    case Op::LogicalOr: return a.bits | b.bits;
    case Op::BitXor:
    case Op::LogicalXor: return a.bits ^ b.bits;
    default: return divide(op, scalar, a, b);
  }
}

// Advances both pointers past the value.
bool areEqual(const Type* type, const Value*& a, const Value*& b) {
  if (type->isScalar() || type->is(TypeKind::Reference)) {
    return foldComponent(Op::Equal, type->isScalar() ? type->scalar : Scalar::Uint64, *a++, *b++).isTrue();
  }
  bool equal = true;
  for (std::uint32_t i = 0; i < type->partCount(); ++i) equal &= areEqual(type->part(i), a, b);
  return equal;
}

// A vector on the left is one row, and a vector on the right is one column.
void foldMatrixProduct(const Expr* left, const Expr* right, std::span<Value> out) {
  const std::size_t inner = right->type->rows;
  const std::size_t rows = left->type->isMatrix() ? left->type->rows : 1;
  for (std::size_t i = 0; i < out.size(); ++i) {
    const auto product = [&](std::size_t k) {
      return Real(left->values[k * rows + i % rows].real() * right->values[i / rows * inner + k].real(),
                  left->type->scalar);
    };
    out[i] = sumOf(inner, product).value();
  }
}

void foldConstruction(const Expr& expr, std::span<Value> out) {
  const Type* type = expr.type;
  const Expr* first = expr.operand();
  const bool isSingle = expr.operandCount == 1 && (type->isNumeric() || type->isWideVector());
  if (isSingle && type->isMatrix() && !first->type->isVector()) {
    const Type* source = first->type;
    const Value diagonal = source->isScalar() ? first->values[0] : Value::ofReal(1);
    for (std::size_t i = 0; i < out.size(); ++i) {
      const std::size_t column = i / type->rows;
      const std::size_t row = i % type->rows;
      const bool isGiven = source->isMatrix() && column < source->columns && row < source->rows;
      out[i] = isGiven ? first->values[column * source->rows + row] : column == row ? diagonal : Value{};
    }
  } else if (isSingle && first->type->isScalar()) {
    std::fill(out.begin(), out.end(), first->values[0]);
  } else {
    for (const Expr* argument : expr.operands()) {
      const std::size_t count = std::min(out.size(), argument->constant().size());
      std::copy_n(argument->values, count, out.begin());
      out = out.subspan(count);
    }
  }
}

void foldPart(const Expr& expr, std::span<Value> out) {
  const Expr* whole = expr.operand();
  std::size_t start = 0;
  if (expr.op == Op::Index) {
    start = static_cast<std::size_t>(
                std::min<std::uint64_t>(expr.operand(1)->values[0].bits, whole->type->partCount() - 1)) *
            out.size();
  } else {
    for (std::uint32_t i = 0; i < expr.member; ++i) start += whole->type->part(i)->scalarCount;
  }
  std::copy_n(whole->values + start, out.size(), out.begin());
}

Value foldElementwise(const Expr& expr, std::size_t i) {
  const Expr* first = expr.operand();
  const Scalar scalar = first->type->scalar;
  if (expr.op == Op::Swizzle) return first->values[expr.swizzle.components[i]];
  const Value value = componentOf(first, i);
  switch (expr.op) {
    case Op::Select: return componentOf(expr.operand(value.isTrue() ? 1 : 2), i);
    case Op::Convert: return value.convert(scalar, expr.type->scalar);
    case Op::Negate: return isFloat(scalar) ? Value::ofReal(-value.real()) : Value::wrapped(0 - value.bits, scalar);
    case Op::LogicalNot: return Value::ofBool(!value.isTrue());
    case Op::BitNot: return Value::wrapped(~value.bits, scalar);
    default: return foldComponent(expr.op, scalar, value, componentOf(expr.operand(1), i));
  }
}

}  // namespace

Value foldComponent(Op op, Scalar scalar, Value left, Value right) {
  if (isComparison(op)) {
    if (isFloat(scalar)) return Value::ofBool(compare(op, left.real(), right.real()));
    return Value::ofBool(isSigned(scalar) ? compare(op, left.integer(), right.integer())
                                          : compare(op, left.bits, right.bits));
  }
  if (isFloat(scalar)) return Real(foldReal(op, left.real(), right.real()), scalar).value();
  return Value::wrapped(foldInteger(op, scalar, left, right), scalar);
}

bool fold(const Expr& expr, std::span<Value> out) {
  switch (expr.op) {
    case Op::BuiltinCall: return foldBuiltinCall(expr, out);
    case Op::Construct: foldConstruction(expr, out); return true;
    case Op::Member:
    case Op::Index: foldPart(expr, out); return true;
    case Op::MatrixProduct: foldMatrixProduct(expr.operand(0), expr.operand(1), out); return true;
    case Op::Conditional:
      std::copy_n(expr.operand(expr.operand()->values[0].isTrue() ? 1 : 2)->values, out.size(), out.begin());
      return true;
    case Op::Equal:
    case Op::NotEqual: {
      if (expr.type->isVector()) break;
      const Value* left = expr.operand(0)->values;
      const Value* right = expr.operand(1)->values;
      out[0] = Value::ofBool(areEqual(expr.operand()->type, left, right) == (expr.op == Op::Equal));
      return true;
    }
    default: break;
  }
  const bool isElementwise = expr.op == Op::Swizzle || expr.op == Op::Convert || expr.op == Op::Select ||
                             (expr.op >= Op::Negate && expr.op != Op::Comma);
  if (!isElementwise || !(expr.type->isNumeric() || expr.type->isWideVector())) return false;
  for (std::size_t i = 0; i < out.size(); ++i) out[i] = foldElementwise(expr, i);
  return true;
}

}  // namespace spry

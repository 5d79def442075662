#include "sema/expr_builder.h"

#include <algorithm>

#include "builtins/function.h"
#include "sema/fold.h"
#include "sema/precision.h"
#include "source/capacity.h"

namespace spry {
namespace {

bool isIntegral(const Type* type) { return type->isScalarOrVector() && !isFloat(type->scalar); }

// Whether SPIR-V can express the operation as a specialization constant.
bool canSpecialize(const Expr& expr) {
  const Type* first = expr.operand()->type;
  switch (expr.op) {
    case Op::Member:
    case Op::Swizzle: return true;
    case Op::Index: return expr.operand(1)->isConstant();
    case Op::Convert:
      return expr.type->isScalarOrVector() && first->isScalarOrVector() &&
             isFloat(expr.type->scalar) == isFloat(first->scalar);
    case Op::Construct: return !expr.type->has({Trait::Opaque, Trait::Reference}) && !first->has(Trait::Reference);
    case Op::Select:
    case Op::Conditional: return expr.type->isScalarOrVector();
    case Op::Equal:
    case Op::NotEqual: return isIntegral(first) && first->rows == expr.type->rows;
    case Op::Comma: return false;
    default: return expr.op >= Op::Negate && isIntegral(first);
  }
}

void inherit(Expr* expr, const Expr* from, EnumSet<Property, std::uint8_t> properties) {
  expr->properties |= from->properties & properties;
}

void inheritQualifiers(Expr* expr, const Qualifiers& qualifiers) {
  expr->precision = qualifiers.precision;
  if (qualifiers.has(Flag::NonUniform)) expr->properties |= Property::NonUniform;
  if (qualifiers.has(Flag::WriteOnly)) expr->properties |= Property::WriteOnly;
}

// Most folding is of these, so it has a short way.
bool isScalarConstant(const Expr* expr) { return expr->isConstant() && expr->type->isScalar(); }

Expr* becomeConstant(Expr* expr, const Value* values) {
  expr->op = Op::Constant;
  expr->values = values;
  expr->operandCount = 0;
  return expr;
}

}  // namespace

inline std::span<Value> ExprBuilder::allocateValues(const Type* type, Location location) {
  if (type->scalarCount > capacity::kValueScalars) {
    diagnostics_.fatal({location, ""}, Problem::ConstantSize, capacity::kValueScalars);
  }
  return arena_.array<Value>(type->scalarCount);
}

Expr* ExprBuilder::tryToFold(Expr* expr) {
  bool areAllConstant = true;
  for (const Expr* operand : expr->operands()) {
    if (!operand->isConstantOrSpecialized()) return expr;
    areAllConstant &= operand->isConstant();
  }
  const bool hasUnknownSize =
      expr->type->has(Trait::SpecializedArray) || (expr->type->hasComponents() && expr->type->scalarCount == 0);
  if (!areAllConstant || hasUnknownSize) {
    if (canSpecialize(*expr)) expr->properties |= Property::Specialized;
    return expr;
  }
  if (expr->type->has(Trait::Opaque) || (expr->type->has(Trait::Reference) && !expr->type->is(TypeKind::Reference)))
    return expr;
  const std::span<Value> values = allocateValues(expr->type, expr->location);
  if (values.empty() || !fold(*expr, values)) return expr;
  return becomeConstant(expr, values.data());
}

Expr* ExprBuilder::scalar(Scalar scalar, Value value, Location location) {
  return constant(numericType(scalar), arena_.make(value), location);
}

Expr* ExprBuilder::zero(const Type* type, Location location) {
  return constant(type, allocateValues(type, location).data(), location);
}

Expr* ExprBuilder::string(Name text, Location location) {
  Expr* expr = node(Op::String, stringType(), location);
  expr->string = arena_.make(text);
  return expr;
}

Expr* ExprBuilder::use(Variable* variable, Location location) {
  variable->isUsed = true;
  Expr* expr = node(Op::Variable, variable->type, location);
  inheritQualifiers(expr, variable->qualifiers);
  expr->variable = variable;
  if (!variable->isConstant()) return expr;
  if (variable->value->isConstant() && !variable->value->has(Property::Specialized)) {
    expr->op = Op::Constant;
    expr->values = variable->value->values;
  } else {
    expr->properties |= Property::Specialized;
  }
  return expr;
}

Expr* ExprBuilder::member(Expr* whole, std::uint32_t position, Location location) {
  Member& declaration = whole->type->record->members[position];
  declaration.isUsed = true;
  Expr* expr = node(Op::Member, declaration.type, location, {whole});
  expr->member = position;
  inheritQualifiers(expr, declaration.qualifiers);
  inherit(expr, whole, {Property::NonUniform, Property::WriteOnly});
  return finish(expr);
}

Expr* ExprBuilder::index(Expr* whole, Expr* position, Location location) {
  Expr* expr = node(Op::Index, whole->type->part(), location, {whole, position});
  expr->precision = whole->precision;
  inherit(expr, whole, {Property::NonUniform, Property::WriteOnly});
  inherit(expr, position, Property::NonUniform);
  return finish(expr);
}

Expr* ExprBuilder::swizzle(Expr* whole, Swizzle components, Location location) {
  Expr* expr = node(Op::Swizzle, numericType(whole->type->scalar, components.count), location, {whole});
  expr->swizzle = components;
  expr->precision = whole->precision;
  inherit(expr, whole, {Property::NonUniform, Property::WriteOnly});
  return finish(expr);
}

Expr* ExprBuilder::recompute(Expr* value, Scalar scalar) {
  std::vector<const Expr*> chain;
  for (; isBinary(value->op) && value->has(Property::OfLiterals); value = value->operand()) chain.push_back(value);
  const Type* type = numericType(scalar);
  if (!value->has(Property::OfLiterals)) {
    value = convert(value, scalar);
  } else if (value->op == Op::Negate) {
    value = unary(Op::Negate, convert(value->operand(), scalar), value->location);
  } else {
    Expr* whenTrue = convert(value->operand(1), scalar);
    value = node(value->op, type, value->location, {value->operand(), whenTrue, convert(value->operand(2), scalar)});
  }
  for (; !chain.empty(); chain.pop_back())
    value = binary(chain.back()->op, type, value, convert(chain.back()->operand(1), scalar), chain.back()->location);
  return value;
}

Expr* ExprBuilder::convert(Expr* value, Scalar scalar) {
  if (value->type->scalar == scalar) return value;
  // A float without a suffix keeps all its digits after its components.
  if (value->has(Property::Literal) && value->type->scalar == Scalar::Float) {
    const Value* exact = value->values + value->type->scalarCount;
    return convert(constant(value->type->withScalar(Scalar::Double), exact, value->location), scalar);
  }
  // Arithmetic in a narrower type could overflow on the way.
  const bool isChoice = value->op == Op::Conditional || value->op == Op::Select;
  if (value->has(Property::OfLiterals) && (isChoice ? isFloat(scalar) : scalar == Scalar::Double))
    return recompute(value, scalar);
  Expr* expr = node(Op::Convert, value->type->withScalar(scalar), value->location, {value});
  if (carriesPrecision(expr->type)) expr->precision = value->precision;
  if (!isScalarConstant(value)) return finish(expr);
  return becomeConstant(expr, arena_.make(value->values->convert(value->type->scalar, scalar)));
}

Expr* ExprBuilder::unary(Op op, Expr* operand, Location location) {
  Expr* expr = node(op, operand->type, location, {operand});
  expr->precision = operand->precision;
  inherit(expr, operand, Property::NonUniform);
  if (isIncrement(op)) expr->properties |= Property::HasEffects;
  return finish(expr);
}

Expr* ExprBuilder::binary(Op op, const Type* type, Expr* left, Expr* right, Location location) {
  Expr* expr = node(op, type, location, {left, right});
  if (op == Op::Comma) {
    expr->precision = right->precision;
    return expr;
  }
  inherit(expr, left, Property::NonUniform);
  inherit(expr, right, Property::NonUniform);
  if (op == Op::ShiftLeft || op == Op::ShiftRight) {
    expr->precision = left->precision;
  } else {
    unifyPrecision(expr, std::array{left, right});
  }
  if (!isScalarConstant(left) || !isScalarConstant(right) || op == Op::MatrixProduct) return finish(expr);
  return becomeConstant(expr, arena_.make(foldComponent(op, left->type->scalar, *left->values, *right->values)));
}

Expr* ExprBuilder::assign(Expr* target, Expr* value, Location location, Op compound) {
  Expr* expr = node(Op::Assign, target->type, location, {target, value});
  expr->compound = compound;
  expr->properties |= Property::HasEffects;
  unifyPrecision(expr, std::array{target, value});
  return expr;
}

Expr* ExprBuilder::conditional(Expr* condition, Expr* whenTrue, Expr* whenFalse, Location location) {
  Expr* expr = node(Op::Conditional, whenTrue->type, location, {condition, whenTrue, whenFalse});
  expr->precision = std::max(whenTrue->precision, whenFalse->precision);
  return finish(expr);
}

Expr* ExprBuilder::construct(const Type* type, std::span<Expr* const> arguments, Location location) {
  Expr* expr = node(Op::Construct, type, location, arguments);
  const bool isOfHigh = arguments.size() == 1 && arguments[0]->precision == Precision::High;
  if (type->isNumeric() && (arguments.size() > 1 || isOfHigh)) unifyPrecision(expr, arguments);
  return finish(expr);
}

// With a stack of its own, since a sum may have any length, and so may a chain of constants that name one another.
Expr* ExprBuilder::defaultValue(const Expr* expr) {
  if (expr->isConstant()) return constant(expr->type, expr->values, expr->location);
  // A node comes up a second time once its operands are the last of `values`.
  std::vector<std::pair<const Expr*, bool>> pending{{expr, false}};
  std::vector<Expr*> values;
  while (!pending.empty()) {
    const auto [part, hasOperands] = pending.back();
    pending.pop_back();
    if (part->isConstant()) {
      values.push_back(constant(part->type, part->values, part->location));
    } else if (!part->has(Property::Specialized)) {
      return nullptr;
    } else if (part->op == Op::ArrayLength) {
      // Only the device knows a cooperative matrix's length.
      values.push_back(scalar(part->type->scalar, {1}, part->location));
    } else if (part->op == Op::Variable) {
      if (part->variable->index >= defaults_.size()) defaults_.resize(part->variable->index + 1);
      Expr*& known = defaults_[part->variable->index];
      if (hasOperands) {
        known = values.back();
      } else if (known) {
        values.push_back(known);
      } else {
        pending.insert(pending.end(), {{part, true}, {part->variable->value, false}});
      }
    } else if (!hasOperands) {
      pending.emplace_back(part, true);
      for (std::size_t i = part->operandCount; i > 0; --i) pending.emplace_back(part->operand(i - 1), false);
    } else {
      Expr* copy = node(part->op, part->type, part->location, std::span(values).last(part->operandCount));
      *copy = *part;
      copy->properties = {};
      values.resize(values.size() - part->operandCount);
      if (!finish(copy)->isConstant()) return nullptr;
      values.push_back(copy);
    }
  }
  return values.back();
}

}  // namespace spry

#include "front/hlsl/values/steps.h"

#include <algorithm>
#include <utility>

#include "builtins/function.h"
#include "front/hlsl/values/assignment.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/operators.h"
#include "front/hlsl/values/parts.h"
#include "front/hlsl/values/untyped.h"

namespace spry::hlsl {
namespace {

bool isLeaf(const Expr* expr) { return expr->op == Op::Variable || expr->isConstantOrSpecialized(); }

// Whether it only names memory, with indices that cost nothing to evaluate.
bool isPath(const Expr* expr) {
  for (; !isLeaf(expr); expr = expr->operand()) {
    const bool isStep = isAccess(expr->op) || expr->op == Op::Dereference || expr->op == Op::AddressOf;
    if (!isStep || (expr->op == Op::Index && !isLeaf(expr->operand(1)))) return false;
  }
  return true;
}

}  // namespace

void Steps::add(Expr* effect) {
  if (effect->isError() || (effects_ && effects_->isError())) {
    effects_ = context.build.error(at.location);
  } else {
    effects_ = effects_ ? context.build.binary(Op::Comma, effect->type, effects_, effect, at.location) : effect;
  }
}

Expr* Steps::then(Expr* result) {
  if (result) add(result);
  Expr* all = std::exchange(effects_, nullptr);
  if (result && all != result) all->properties |= result->properties & Property::NonUniform;
  return all;
}

Expr* Steps::temporary(const Type* type) {
  Variable* variable = context.newVariable(context.names.intern("temp"), type, Storage::Local, at.location);
  return context.build.use(variable, at.location);
}

Expr* Steps::hold(Expr* value) {
  if (value->isConstantOrSpecialized() || value->isError()) return value;
  // No variable can hold a block, and which block a name stands for cannot change.
  if (value->type->innermost()->isBlock() && rootVariable(value)) return pin(value);
  Expr* copy = temporary(value->type);
  if (value->type->has(Trait::Opaque)) noteResourceCopy(context, value->type, at);
  add(context.build.assign(copy, value, at.location));
  copy = context.build.use(copy->variable, at.location);
  copy->properties |= value->properties & Property::NonUniform;
  return copy;
}

Expr* Steps::share(Expr* value) { return isPath(value) ? value : hold(value); }

Expr* Steps::pin(Expr* place) {
  if (place->op == Op::Variable || place->isError() || context.places.proxies.contains(place)) return place;
  if (place->op == Op::Dereference) return withOperand(context, place, hold(place->operand()));
  if (!isAccess(place->op)) return hold(place);
  Expr* pinned = withOperand(context, place, pin(place->operand()));
  if (place->op == Op::Index) pinned->operands()[1] = hold(place->operand(1));
  if (!pinned->operand()->has(Property::HasEffects)) pinned->properties -= Property::HasEffects;
  return pinned;
}

void Steps::assign(Expr* target, Expr* value) { add(checkAssignment(context, Op::Assign, target, value, at)); }

Expr* Steps::integer(std::int64_t number) {
  Expr* literal = context.build.scalar(Scalar::Int, Value::ofInteger(number), at.location);
  literal->properties |= Property::Literal;
  return literal;
}

Expr* Steps::real(double number) { return untypedReal(context, number, number, at.location); }

Expr* Steps::word(std::uint32_t number) { return context.build.scalar(Scalar::Uint, {number}, at.location); }

Expr* Steps::binary(Op op, Expr* left, Expr* right) { return checkBinary(context, op, left, right, at); }

Expr* Steps::select(Expr* condition, Expr* whenTrue, Expr* whenFalse) {
  return checkSelection(context, condition, whenTrue, whenFalse, at);
}

Expr* Steps::cast(Expr* value, const Type* type) { return checkCast(context, value, type, at); }

Expr* Steps::cast(Expr* value, Scalar scalar) {
  return value->isError() ? value : cast(value, context.factory.numeric(scalar, shapeOf(value->type)));
}

Expr* Steps::builtin(const BuiltinFunction& row, const Type* result, std::span<Expr* const> arguments) {
  if (std::ranges::any_of(arguments, &Expr::isError)) return context.build.error(at.location);
  Expr* call = context.build.node(Op::BuiltinCall, result, at.location, arguments);
  call->builtin = &row;
  if (row.lowering.hasEffects) {
    call->properties |= Property::HasEffects;
    return call;
  }
  // The result has low precision only if all that goes into it has, and it is of their type.
  const auto isLow = [&](const Expr* argument) {
    return argument->precision == Precision::Medium && argument->type->scalar == result->scalar;
  };
  const auto mayBeLow = [&](const Expr* argument) { return isLow(argument) || argument->isConstant(); };
  if (std::ranges::any_of(arguments, isLow) && std::ranges::all_of(arguments, mayBeLow))
    call->precision = Precision::Medium;
  return context.build.finish(call);
}

Expr* Steps::part(Expr* whole, std::uint32_t position) {
  if (whole->isError() || whole->type->isScalar()) return whole;
  if (whole->type->isVector())
    return context.build.swizzle(whole, {{static_cast<std::uint8_t>(position)}, 1}, at.location);
  if (whole->type->isStruct()) return memberOf(context, whole, position, at.location);
  return elementOf(context, whole, context.build.scalar(Scalar::Int, {position}, at.location), at.location);
}

Expr* Steps::component(Expr* whole, std::uint32_t position) {
  const std::uint32_t width = whole->type->rows;
  return whole->type->isMatrix() ? part(part(whole, position / width), position % width) : part(whole, position);
}

Expr* Steps::prefix(Expr* vector, std::uint32_t count) {
  if (vector->isError() || vector->type->rows == count) return vector;
  return context.build.swizzle(vector, {{0, 1, 2, 3}, static_cast<std::uint8_t>(count)}, at.location);
}

Expr* Steps::construct(const Type* type, std::span<Expr* const> parts) {
  if (std::ranges::any_of(parts, &Expr::isError)) return context.build.error(at.location);
  if (type->isNumeric() && parts.size() == 1 && parts[0]->type->rows == type->rows &&
      parts[0]->type->columns == type->columns)
    return retype(context, parts[0], type);
  guardPrecision(parts);
  return context.build.construct(type, parts, at.location);
}

Expr* copyOf(Context& context, const Expr* expr) {
  Expr* copy = context.build.node(expr->op, expr->type, expr->location, expr->operands());
  *copy = *expr;
  return copy;
}

Expr* retype(Context& context, Expr* expr, const Type* type) {
  if (expr->type == type || expr->isError()) return expr;
  if (type->isVoid() && expr->op != Op::Comma)
    return context.build.binary(Op::Comma, type, expr, context.build.zero(boolType(), expr->location), expr->location);
  Expr* copy = copyOf(context, expr);
  copy->type = type;
  if (const auto proxy = context.places.proxies.find(expr); proxy != context.places.proxies.end())
    context.places.proxies.emplace(copy, Proxy(proxy->second));
  return copy;
}

Expr* withOperand(Context& context, const Expr* expr, Expr* operand) {
  Expr* copy = copyOf(context, expr);
  copy->operands()[0] = operand;
  return copy;
}

void guardPrecision(std::span<Expr* const> operands) {
  if (std::ranges::none_of(operands, [](const Expr* operand) { return operand->precision == Precision::Medium; }))
    return;
  for (Expr* operand : operands) {
    if (operand->precision == Precision::None && !operand->isConstant()) operand->precision = Precision::High;
  }
}

}  // namespace spry::hlsl

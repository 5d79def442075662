#include "front/hlsl/values/assignment.h"

#include <utility>

#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/in_place.h"
#include "front/hlsl/values/operators.h"
#include "sema/lvalue.h"

namespace spry::hlsl {
namespace {

Expr* rebase(Context& context, Expr* target, const Expr* root, Expr* copy) {
  return target == root ? retype(context, copy, root->type)
                        : withOperand(context, target, rebase(context, target->operand(), root, copy));
}

bool yieldsTarget(const Expr* expr) {
  while (expr->op == Op::Comma && expr->type == expr->operand(1)->type) expr = expr->operand(1);
  return expr->op == Op::Assign || expr->op == Op::PreIncrement || expr->op == Op::PreDecrement;
}

// What a bit-field holds once it is given `value`. It is not read back, since others may write its word.
Expr* cutToField(Steps& steps, Expr* value, const Field& field) {
  if (!isInteger(value->type->scalar) || field.bitCount >= bitsOf(value->type->scalar)) return value;
  Expr* spare = steps.word(bitsOf(value->type->scalar) - field.bitCount);
  return steps.cast(steps.binary(Op::ShiftRight, steps.binary(Op::ShiftLeft, value, spare), spare), value->type);
}

// `change` takes a place in memory, and returns the expression that changes it.
template <class Change>
Expr* modify(Context& context, Expr* target, bool readsFirst, Subject at, Change change) {
  Expr* root = proxyRoot(context, target);
  Steps steps(context, at);
  if (!root) {
    target = placeAfterChange(steps, target);
    return requireWritable(context, target, at) ? steps.then(change(target)) : context.build.error(at.location);
  }
  Proxy proxy = context.places.proxies.at(root);
  const bool needsOld = readsFirst || root != target;
  if (proxy.object && (needsOld || proxy.object->type->isNumeric() || proxy.field))
    proxy.object = steps.pin(proxy.object);
  if (proxy.index && (needsOld || proxy.output)) proxy.index = steps.hold(proxy.index);
  Expr* copy = steps.temporary(root->type);
  if (needsOld) steps.assign(copy, proxy.read(steps, proxy));
  Expr* part = rebase(context, target, root, copy);
  if (!requireWritable(context, part, at)) return context.build.error(at.location);
  Expr* result = change(part);
  const bool yieldsChanged = result->op != Op::PostIncrement && result->op != Op::PostDecrement;
  if (proxy.field && yieldsChanged && !result->isError()) {
    steps.add(result);
    proxy.write(steps, proxy, copy);
    return steps.then(cutToField(steps, copy, *proxy.field));
  }
  if (result->op == Op::Assign && root == target) {
    steps.add(std::exchange(result, copy));
  } else {
    result = steps.hold(result);
  }
  proxy.write(steps, proxy, copy);
  return steps.then(result);
}

Expr* store(Context& context, Expr* target, Expr* value, Subject at, Op op = Op::Assign) {
  if (value->isError()) return value;
  if (target->type->has(Trait::Opaque)) noteResourceCopy(context, target->type, at);
  guardPrecision({target, value});
  return context.build.assign(target, value, at.location, op);
}

Expr* combine(Context& context, Op op, Expr* target, Expr* value, Subject at) {
  const Type* type = target->type;
  CommonType common(context);
  const bool areNumbers = type->isNumeric() && value->type->isNumeric() && common.add(target) && common.add(value);
  // Sums, products and bits do not depend on the sign.
  const bool ignoresSign =
      areNumbers && op != Op::Divide && op != Op::Remainder && isInteger(type->scalar) && isInteger(common.scalar());
  const bool isDirect = areNumbers && (common.scalar() == type->scalar || ignoresSign) &&
                        common.shape == shapeOf(type) && type->scalar != Scalar::Bool &&
                        !(op >= Op::ShiftLeft && (isFloat(type->scalar) || type->isMatrix()));
  if (!isDirect) {
    Steps steps(context, at);
    Expr* place = steps.pin(target);
    Expr* result = checkBinary(context, op, place, value, at);
    const bool keepsEnum = kindOf(type) == Kind::Enum && result->type->isScalar();
    result = keepsEnum ? steps.cast(result, type) : convertImplicitly(context, result, type, at, "in the assignment");
    return steps.then(store(context, place, result, at));
  }
  warnOfTruncation(context, value, common.shape, at);
  const Scalar scalar = isShift(op) && isInteger(value->type->scalar) ? value->type->scalar : type->scalar;
  value = convertNumeric(context, value, scalar, value->type->isScalar() ? Shape{} : common.shape);
  return store(context, target, isShift(op) ? shiftCount(context, value, type->scalar, at) : value, at, op);
}

}  // namespace

Expr* checkAssignment(Context& context, Op op, Expr* target, Expr* value, Subject at) {
  if (target->isError() || value->isError()) return context.build.error(at.location);
  return modify(context, target, op != Op::Assign, at, [&](Expr* place) {
    if (op != Op::Assign) return combine(context, op, place, value, at);
    return store(context, place, convertImplicitly(context, value, place->type, at, "in the assignment"), at);
  });
}

Expr* checkIncrement(Context& context, Op op, Expr* target, Subject at) {
  if (target->isError()) return target;
  if (!target->type->isNumeric() || target->type->scalar == Scalar::Bool)
    return context.fail(at, Problem::OperatorDoesNotTakeType, target->type);
  return modify(context, target, true, at, [&](Expr* place) {
    if (!place->type->isMatrix() || isFloat(place->type->scalar)) return context.build.unary(op, place, at.location);
    Steps steps(context, at);
    place = steps.pin(place);
    Expr* before = op >= Op::PostIncrement ? steps.hold(place) : nullptr;
    steps.add(combine(context, op == Op::PreIncrement || op == Op::PostIncrement ? Op::Add : Op::Subtract, place,
                      steps.integer(1), at));
    return steps.then(before);
  });
}

Expr* placeAfterChange(Steps& steps, Expr* expr) {
  if (isAccess(expr->op)) {
    Expr* whole = placeAfterChange(steps, expr->operand());
    return whole == expr->operand() ? expr : withOperand(steps.context, expr, whole);
  }
  if (!yieldsTarget(expr)) return expr;
  for (; expr->op == Op::Comma; expr = expr->operand(1)) steps.add(expr->operand());
  Expr* place = steps.pin(expr->operand());
  steps.add(withOperand(steps.context, expr, place));
  return place;
}

bool requireWritable(Context& context, const Expr* target, Subject at) {
  if (target->isError()) return false;
  const Variable* variable = rootVariable(target);
  if (variable && variable->isParameter) context.routines.writtenParameters.insert(variable);
  std::string reason = whyNotWritable(target);
  if (reason.empty() && kindOf(target->type->innermost()) == Kind::RayQuery) reason = "it is a ray query";
  if (reason.empty() && target->type->has(Trait::UnsizedArray)) reason = "it is an array without a size";
  if (reason.empty()) return true;
  if (storageOf(target) == Storage::Uniform && variable == context.resources.globalBlock)
    reason += "; a global is one unless it is 'static'";
  if (accessFlags(target).has(Flag::ReadOnly)) reason = "the buffer is read-only";
  if (target->root()->op == Op::BuiltinCall && target->root()->operandCount > 0 &&
      target->root()->operand()->type->isImage())
    reason = "the texture is read-only";
  context.report(at, Problem::NotWritable, reason);
  return false;
}

Expr* readProxy(Context& context, const Proxy& proxy, Subject at) {
  Steps steps(context, at);
  Expr* value = steps.then(proxy.read(steps, proxy));
  if (!value->isError() && !value->isConstant()) context.places.proxies.emplace(value, proxy);
  return value;
}

Expr* proxyRoot(Context& context, Expr* expr) {
  if (context.places.proxies.empty()) return nullptr;
  for (; !context.places.proxies.contains(expr); expr = expr->operand()) {
    if (!isAccess(expr->op)) return nullptr;
  }
  return expr;
}

void noteResourceCopy(Context& context, const Type* type, Subject at) {
  if (hasQueryMember(type)) context.report(at, Problem::CopiesQueryMember, type);
  if (context.resources.firstCopy == Location::None) context.resources.firstCopy = at.location;
}

}  // namespace spry::hlsl

#include "lower/code/lent_arguments.h"

#include <algorithm>

#include "builtins/function.h"
#include "lower/code/expressions.h"
#include "lower/module/types.h"
#include "tree/walk.h"

namespace spry::lower {
namespace {

bool mayWriteOperand(const Expr& expr, std::size_t position) {
  if (expr.op == Op::Call) return expr.function->parameters[position]->passing != Passing::In;
  if (expr.op != Op::BuiltinCall)
    return position == 0 && (expr.op == Op::Assign || expr.op == Op::AddressOf || isIncrement(expr.op));
  const Signature& signature = expr.builtin->signature;
  return position >= signature.count || signature.parameters[position].passing != Passing::In;
}

bool mayWriteParameter(Context& context, const Function& function, const Variable& parameter) {
  const auto [entry, isNew] = context.functions.writtenParameters.try_emplace(function.index);
  std::vector<const Variable*>& written = entry->second;
  const auto isKnown = [&](const Variable* variable) { return std::ranges::find(written, variable) != written.end(); };
  ExprWalker().walk(isNew ? function.body : nullptr, [&](const Expr& expr) {
    for (std::size_t i = 0; i < expr.operandCount; ++i) {
      const Variable* target = mayWriteOperand(expr, i) ? rootVariable(expr.operand(i)) : nullptr;
      if (target && target->isParameter && !isKnown(target)) written.push_back(target);
    }
  });
  return isKnown(&parameter);
}

// Two arguments may be one variable only if neither is written.
bool isNamedAgain(const Expr& call, std::size_t position) {
  const bool isWritten = call.function->parameters[position]->passing != Passing::In;
  for (std::size_t i = 0; i < call.operandCount; ++i) {
    if (i == position || rootVariable(call.operand(i)) != call.operand(position)->variable) continue;
    if (isWritten || call.function->parameters[i]->passing != Passing::In) return true;
  }
  return false;
}

}  // namespace

bool canBeLent(Context& context, const Expr& call, std::size_t position, const Place& place) {
  const Expr& argument = *call.operand(position);
  const Variable& parameter = *call.function->parameters[position];
  const Type* type = parameter.type;
  // A debugger is to see both variables.
  if (!context.provenance || context.debug || !call.function->body || argument.op != Op::Variable) return false;
  if ((!type->isStruct() && !type->isArray()) || type->has(Trait::Opaque) || type->innermost()->is(TypeKind::Reference))
    return false;
  const Qualifiers& own = argument.variable->qualifiers;
  if (own.storage != Storage::Local || place.isValue || isPassedByValue(parameter) ||
      own.precision != parameter.qualifiers.precision || own.has(kFollowingFlags) ||
      parameter.qualifiers.has(kFollowingFlags))
    return false;
  if (context.module.storageOf(place.base) != StorageClass::Function ||
      context.module.partType(context.module.typeOf(place.base)) != typeId(context, type) ||
      isNamedAgain(call, position))
    return false;
  return parameter.passing == Passing::InOut ||
         (parameter.passing == Passing::In && !mayWriteParameter(context, *call.function, parameter));
}

}  // namespace spry::lower

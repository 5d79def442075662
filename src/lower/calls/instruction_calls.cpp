#include "lower/calls/instruction_calls.h"

#include "lower/calls/builtin_calls.h"
#include "lower/code/expressions.h"
#include "lower/code/place.h"
#include "lower/module/intrinsics.h"
#include "lower/module/types.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;

Id callDeclaredInstruction(Context& context, const Expr* call) {
  const SpirvQualifiers& spirv = *call->function->instruction;
  requireSpirv(context, spirv);
  Operands operands;
  if (spirv.set) {
    operands.append({context.module.importSet(spirv.set.text()), spirv.number});
    operands.literals.add(1);
  }
  for (std::size_t i = 0; i < call->operandCount; ++i) {
    const Variable& parameter = *call->function->parameters[i];
    const Expr* argument = call->operand(i);
    if (findSpirv(parameter.qualifiers.spirv, SpirvQualifiers::Kind::Literal)) {
      operands.appendLiteral(argument);
    } else {
      operands.push(parameter.passing == Passing::In ? valueOf(context, argument)
                                                     : pointerTo(context, placeOf(context, argument)));
    }
  }
  const Instruction op = spirv.set ? Instruction::ExtInst : static_cast<Instruction>(spirv.number);
  if (!spirv.set && call->type->isVoid()) {
    context.code->effect(op, operands);
    describeForeign(context, op, {}, operands);
    return 0;
  }
  const Id type = typeId(context, call->type);
  if (op >= Instruction::ConstantTrue && op <= Instruction::ConstantNull)
    return context.module.constant(op, type, operands);
  const Id result = context.code->value(op, type, operands);
  describeForeign(context, op, {type, result}, operands);
  return mark(context, result, marksOf(call));
}

}  // namespace

Id callInstruction(Context& context, const Expr* call) {
  return call->op == Op::Call ? callDeclaredInstruction(context, call) : callBuiltin(context, call);
}

}  // namespace spry::lower

#include "lower/atomics.h"

#include "builtins/function.h"
#include "lower/builtin_calls.h"
#include "lower/expressions.h"
#include "lower/place.h"
#include "lower/types.h"

namespace spry::lower {

using Instruction = spv::Op;

Id emitAtomic(Context& context, const Expr* call, Id pointer, std::span<Expr* const> /*arguments*/,
              const WordList& values) {
  spv::ModuleBuilder& module = context.module;
  const auto op = static_cast<Instruction>(call->builtin->lowering.codeFor(call->operand()->type->scalar));
  WordList operands{pointer, module.uintConstant(word(spv::Scope::Device)), module.uintConstant(0)};
  if (op == Instruction::AtomicCompareExchange) {
    operands.append({module.uintConstant(0), values[1], values[0]});
  } else {
    operands.append(values);
  }
  const Id type = typeId(context, call->type);
  const Id before = emit(context, op, type, operands, callMarks(call));
  // GLSL's decrement gives the new value.
  return op == Instruction::AtomicIDecrement ? emit(context, Instruction::ISub, type, {before, module.intConstant(1)})
                                             : before;
}

Id callAtomic(Context& context, const Expr* call) {
  const Id pointer = pointerTo(context, placeOf(context, call->operand()));
  WordList values;
  for (const Expr* argument : call->operands().subspan(1)) values.push(valueOf(context, argument));
  return emitAtomic(context, call, pointer, call->operands().subspan(1), values);
}

Id callBarrier(Context& context, const Expr* call) {
  spv::ModuleBuilder& module = context.module;
  const BarrierScopes scopes = BarrierScopes::unpack(call->builtin->lowering.detail);
  WordList operands;
  if (scopes.execution != spv::Scope::None) operands.push(module.uintConstant(word(scopes.execution)));
  operands.append({module.uintConstant(word(scopes.memory)), module.uintConstant(scopes.semantics)});
  context.code->effect(scopes.execution != spv::Scope::None ? Instruction::ControlBarrier : Instruction::MemoryBarrier,
                       operands);
  return 0;
}

}  // namespace spry::lower

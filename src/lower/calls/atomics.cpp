#include "lower/calls/atomics.h"

#include "builtins/function.h"
#include "lower/calls/builtin_calls.h"
#include "lower/code/expressions.h"
#include "lower/code/place.h"
#include "lower/module/narrow_types.h"
#include "lower/module/requirements.h"
#include "lower/module/target_rules.h"
#include "lower/module/types.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;
using spv::MemorySemantics;
using spv::Scope;

void requireForScalar(Context& context, Instruction op, const Type* type) {
  constexpr Capability kAdd[] = {Capability::AtomicFloat16AddEXT, Capability::AtomicFloat32AddEXT,
                                 Capability::AtomicFloat64AddEXT};
  constexpr Capability kMinMax[] = {Capability::AtomicFloat16MinMaxEXT, Capability::AtomicFloat32MinMaxEXT,
                                    Capability::AtomicFloat64MinMaxEXT};
  spv::ModuleBuilder& module = context.module;
  const std::size_t width = bitsOf(type->scalar) / 32;
  if (type->isVector()) module.require(Capability::AtomicFloat16VectorNV);
  if (isInteger(type->scalar) && bitsOf(type->scalar) == 64) module.require(Capability::Int64Atomics);
  if (type->isVector()) return;
  if (op == Instruction::AtomicFAddEXT) module.addExtension("SPV_EXT_shader_atomic_float_add");
  if (op == Instruction::AtomicFMinEXT || op == Instruction::AtomicFMaxEXT)
    module.addExtension("SPV_EXT_shader_atomic_float_min_max");
  if (op == Instruction::AtomicFAddEXT) module.require(kAdd[width]);
  if (op == Instruction::AtomicFMinEXT || op == Instruction::AtomicFMaxEXT) module.require(kMinMax[width]);
}

Word constantOf(const Expr* argument) { return static_cast<Word>(argument->values->bits); }

// GLSL gives the storage classes and the ordering apart.
Id semanticsId(Context& context, std::span<Expr* const> pair, Word more = 0) {
  const Word semantics = (pair.empty() ? 0 : constantOf(pair[0]) | constantOf(pair[1])) | more;
  constexpr Word kModelBits = word(MemorySemantics::MakeAvailable) | word(MemorySemantics::MakeVisible) |
                              word(MemorySemantics::OutputMemory) | word(MemorySemantics::Volatile);
  if ((semantics & kModelBits) != 0) context.module.require(Capability::VulkanMemoryModel);
  return context.module.uintConstant(semantics);
}

Id specializedScope(Context& context, const Expr* scope) {
  context.globals.specializedScope = scope->location;
  return valueOf(context, scope);
}

Id givenScope(Context& context, const Expr* scope) {
  if (!scope->isConstant()) return specializedScope(context, scope);
  requireScope(context, static_cast<Scope>(constantOf(scope)));
  return valueOf(context, scope);
}

Id executionScopeId(Context& context, Scope scope) {
  checkExecutionScope(context, scope);
  return context.module.uintConstant(word(scope));
}

Id callScopedBarrier(Context& context, const Expr* call) {
  const std::span<Expr* const> arguments = call->operands();
  WordList operands;
  // The memory scope comes last.
  for (std::size_t i = 0; i + 2 < arguments.size(); ++i) {
    const auto idOf = i + 3 < arguments.size() ? executionScopeId : scopeId;
    operands.push(arguments[i]->isConstant() ? idOf(context, static_cast<Scope>(constantOf(arguments[i])))
                                             : specializedScope(context, arguments[i]));
  }
  operands.push(semanticsId(context, arguments.last(2)));
  context.code->effect(static_cast<Instruction>(call->builtin->lowering.codes[0]), operands);
  return 0;
}

}  // namespace

Id emitAtomic(Context& context, const Expr* call, Id pointer, std::span<Expr* const> ordering, const WordList& values) {
  const auto op = static_cast<Instruction>(call->builtin->lowering.codeFor(call->operand()->type->scalar));
  const Word isVolatile = usesVulkanMemoryModel(context) && accessFlags(call->operand()).has(Flag::Volatile)
                              ? word(MemorySemantics::Volatile)
                              : 0;
  const Id scope = ordering.empty() ? scopeId(context, defaultScope(context)) : givenScope(context, ordering[0]);
  WordList operands{pointer, scope,
                    semanticsId(context, ordering.empty() ? ordering : ordering.subspan(1, 2), isVolatile)};
  if (op == Instruction::AtomicCompareExchange) {
    operands.append(
        {semanticsId(context, ordering.empty() ? ordering : ordering.last(2), isVolatile), values[1], values[0]});
  } else {
    operands.append(values);
  }
  if (op == Instruction::AtomicStore) {
    requireForScalar(context, op, numericType(call->operand()->type->scalar));
    requireArithmetic(context, call->operand()->type->scalar);
    context.code->effect(op, operands);
    return 0;
  }
  requireForScalar(context, op, call->type);
  const Id type = typeId(context, call->type);
  const Id before = emit(context, op, type, operands, callMarks(call).precisionOnly());
  // GLSL's decrement gives the new value.
  return op == Instruction::AtomicIDecrement
             ? emit(context, Instruction::ISub, type, {before, context.module.intConstant(1)})
             : before;
}

Id callAtomic(Context& context, const Expr* call) {
  const Id pointer = pointerTo(context, placeOf(context, call->operand()));
  const Lowering& how = call->builtin->lowering;
  const std::size_t orderingCount = call->operandCount <= 3 ? 0 : how.is(Instruction::AtomicCompareExchange) ? 5 : 3;
  WordList values;
  for (const Expr* argument : call->operands().subspan(1, call->operandCount - 1 - orderingCount))
    values.push(valueOf(context, argument));
  return emitAtomic(context, call, pointer, call->operands().last(orderingCount), values);
}

Id callBarrier(Context& context, const Expr* call) {
  const auto named = static_cast<Instruction>(call->builtin->lowering.codes[0]);
  checkBarrierInStage(context, named);
  if (call->operandCount > 0) return callScopedBarrier(context, call);
  BarrierScopes scopes = BarrierScopes::unpack(call->builtin->lowering.detail);
  if (scopes.memory == Scope::Device) scopes.memory = defaultScope(context);
  // Under the Vulkan memory model, a patch's outputs are ordered only if the barrier says so.
  if (scopes.memory == Scope::Invocation && usesVulkanMemoryModel(context)) {
    scopes = {Scope::Workgroup, Scope::Workgroup,
              word(MemorySemantics::OutputMemory) | word(MemorySemantics::AcquireRelease)};
  }
  WordList operands;
  if (scopes.execution != Scope::None) operands.push(executionScopeId(context, scopes.execution));
  operands.append({scopeId(context, scopes.memory), context.module.uintConstant(scopes.semantics)});
  context.code->effect(named != Instruction::Nop         ? named
                       : scopes.execution != Scope::None ? Instruction::ControlBarrier
                                                         : Instruction::MemoryBarrier,
                       operands);
  return 0;
}

}  // namespace spry::lower

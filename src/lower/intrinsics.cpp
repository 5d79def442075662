#include "lower/intrinsics.h"

#include "lower/constants.h"
#include "lower/expressions.h"
#include "lower/place.h"
#include "lower/types.h"
#include "lower/variables.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;
using Kind = SpirvQualifiers::Kind;

void appendLiteral(const Expr* value, WordList& out) {
  if (value->op == Op::String) return out.appendString(value->string->text());
  out.append(literalWords(value->type->scalar, *value->values));
}

WordList operandsOf(Context& context, const SpirvQualifiers& spirv) {
  requireSpirv(context, spirv);
  const bool takesIds = spirv.kind == Kind::DecorateId || spirv.kind == Kind::ExecutionModeId;
  WordList out;
  for (const Expr* operand : spirv.operands) {
    if (operand->op == Op::TypeName) {
      out.push(typeId(context, operand->type));
    } else if (operand->op == Op::Variable) {
      out.push(variableId(context, *operand->variable));
    } else if (takesIds || operand->has(Property::Specialized)) {
      out.push(valueOf(context, operand));
    } else {
      appendLiteral(operand, out);
    }
  }
  return out;
}

}  // namespace

void requireSpirv(Context& context, const SpirvQualifiers& spirv) {
  for (const Name extension : spirv.extensions) context.module.addExtension(extension.text());
  for (const std::uint32_t capability : spirv.capabilities)
    context.module.addCapability(static_cast<Capability>(capability));
  if (!context.module.has(Capability::PhysicalStorageBufferAddresses)) return;
  context.module.addressingModel = spv::AddressingModel::PhysicalStorageBuffer64;
  if (!context.atLeast(SpirvVersion::V1_5)) context.module.addExtension("SPV_KHR_physical_storage_buffer");
}

Id intrinsicTypeId(Context& context, const SpirvQualifiers& spirv) {
  return context.module.type(static_cast<Instruction>(spirv.number), operandsOf(context, spirv));
}

Id callIntrinsic(Context& context, const Expr* call) {
  const SpirvQualifiers& spirv = *call->function->instruction;
  requireSpirv(context, spirv);
  WordList operands;
  if (spirv.set) operands.append({context.module.importSet(spirv.set.text()), spirv.number});
  for (std::size_t i = 0; i < call->operandCount; ++i) {
    const Variable& parameter = *call->function->parameters[i];
    const Expr* argument = call->operand(i);
    if (findSpirv(parameter.qualifiers.spirv, Kind::Literal)) {
      appendLiteral(argument, operands);
    } else {
      operands.push(parameter.passing == Passing::In ? valueOf(context, argument)
                                                     : pointerTo(context, placeOf(context, argument)));
    }
  }
  const Instruction op = spirv.set ? Instruction::ExtInst : static_cast<Instruction>(spirv.number);
  if (spirv.set || !call->type->isVoid())
    return mark(context, context.code->value(op, typeId(context, call->type), operands), marksOf(call));
  context.code->effect(op, operands);
  return 0;
}

void applyIntrinsicDecorations(Context& context, Id id, std::optional<Word> member, const SpirvQualifiers* list) {
  for (const SpirvQualifiers* spirv = list; spirv; spirv = spirv->next) {
    if (spirv->kind < Kind::Decorate || spirv->kind > Kind::DecorateString) continue;
    const auto decoration = static_cast<Decoration>(spirv->number);
    const WordList operands = operandsOf(context, *spirv);
    const bool isString = spirv->kind == Kind::DecorateString;
    if (member) {
      context.module.decorateMember(id, *member, decoration, operands,
                                    isString ? Instruction::MemberDecorateString : Instruction::MemberDecorate);
    } else {
      context.module.decorate(id, decoration, operands,
                              isString                          ? Instruction::DecorateString
                              : spirv->kind == Kind::DecorateId ? Instruction::DecorateId
                                                                : Instruction::Decorate);
    }
  }
}

void addIntrinsicModes(Context& context, Id entryPoint) {
  for (const SpirvQualifiers* spirv = context.unit.spirvModes; spirv; spirv = spirv->next) {
    const Instruction op =
        spirv->kind == Kind::ExecutionModeId ? Instruction::ExecutionModeId : Instruction::ExecutionMode;
    context.module.executionModes.add(op, {entryPoint, spirv->number}, operandsOf(context, *spirv));
  }
}

}  // namespace spry::lower

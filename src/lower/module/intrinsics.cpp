#include "lower/module/intrinsics.h"

#include "base/scoped.h"
#include "lower/module/constants.h"
#include "lower/module/types.h"
#include "lower/module/variables.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;
using Kind = SpirvQualifiers::Kind;

Operands operandsOf(Context& context, const SpirvQualifiers& spirv) {
  requireSpirv(context, spirv);
  const bool takesIds = spirv.kind == Kind::DecorateId || spirv.kind == Kind::ExecutionModeId;
  Operands out;
  for (const Expr* operand : spirv.operands) {
    if (operand->op == Op::TypeName) {
      out.push(typeId(context, operand->type));
    } else if (operand->op == Op::Variable) {
      out.push(variableId(context, *operand->variable));
    } else if (takesIds || operand->has(Property::Specialized)) {
      out.push(formulaId(context, operand));
    } else {
      out.appendLiteral(operand);
    }
  }
  return out;
}

// Later phases read the types that they know, and rely on their operands.
void checkKnownType(Context& context, const spv::OpcodeInfo& info, const Operands& operands) {
  const std::span<const spv::OperandInfo> wanted = info.operands.view();
  bool fits = info.name.starts_with("Type") && wanted.front().kind == spv::OperandKind::IdResult;
  for (std::size_t i = 0; fits && i + 1 < std::max(wanted.size(), operands.size() + 1); ++i) {
    const spv::OperandInfo operand = wanted[std::min(i + 1, wanted.size() - 1)];
    const bool isExpected = i + 1 < wanted.size() || operand.quantifier == spv::Quantifier::Many;
    const bool isId = spv::categoryOf(operand.kind) == spv::OperandCategory::Id;
    fits = i < operands.size() ? isExpected && isId != operands.literals.has(i)
                               : operand.quantifier != spv::Quantifier::One;
  }
  if (!fits) context.diagnostics.fatal({context.location, "spirv_type"}, Problem::SpirvTypeOperands, info.name);
}

}  // namespace

void Operands::appendLiteral(const Expr* value) {
  const std::size_t start = size();
  if (value->op == Op::String) appendString(value->string->text());
  if (value->op != Op::String) append(literalWords(value->type->scalar, *value->values));
  for (std::size_t i = start; i < size(); ++i) literals.add(i);
}

void describeForeign(Context& context, Instruction op, Words head, const Operands& operands) {
  if (!context.provenance) return;
  std::vector<Word> key{word(op)};
  key.insert(key.end(), head.begin(), head.end());
  key.insert(key.end(), operands.begin(), operands.end());
  std::optional<spv::Form>& form = context.provenance->foreignForms[key];
  if (!operands.literals.has(spv::LiteralSet::kLast)) form = {head.size() > 1, head.size() > 0, operands.literals};
}

void requireSpirv(Context& context, const SpirvQualifiers& spirv) {
  const ScopedValue isNaming(context.globals.isNamingExtensions, true);
  for (const Name extension : spirv.extensions) context.module.addExtension(extension.text());
  for (const std::uint32_t capability : spirv.capabilities)
    context.module.addCapability(static_cast<Capability>(capability));
  if (!context.module.has(Capability::PhysicalStorageBufferAddresses)) return;
  context.module.addressingModel = spv::AddressingModel::PhysicalStorageBuffer64;
  if (!context.atLeast(SpirvVersion::V1_5)) context.module.addExtension("SPV_KHR_physical_storage_buffer");
}

Id intrinsicTypeId(Context& context, const SpirvQualifiers& spirv) {
  const auto op = static_cast<Instruction>(spirv.number);
  const Operands operands = operandsOf(context, spirv);
  const spv::OpcodeInfo* known = spv::findOpcode(op);
  if (known) checkKnownType(context, *known, operands);
  const Id type = context.module.type(op, operands);
  if (!known) describeForeign(context, op, {type}, operands);
  return type;
}

void applyIntrinsicDecorations(Context& context, Id id, std::optional<Word> member, const SpirvQualifiers* list) {
  for (const SpirvQualifiers* spirv = list; spirv; spirv = spirv->next) {
    if (spirv->kind == Kind::Requirements) requireSpirv(context, *spirv);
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
  for (const SpirvQualifiers* spirv = context.entry->spirvModes; spirv; spirv = spirv->next) {
    requireSpirv(context, *spirv);
    if (spirv->kind == Kind::Requirements) continue;
    const Instruction op =
        spirv->kind == Kind::ExecutionModeId ? Instruction::ExecutionModeId : Instruction::ExecutionMode;
    context.module.executionModes.add(op, {entryPoint, spirv->number}, operandsOf(context, *spirv));
  }
}

}  // namespace spry::lower

#include "front/glsl/extensions/extension_calls.h"

#include <algorithm>

#include "front/glsl/extensions/cooperative_calls.h"
#include "front/glsl/extensions/parametric_types.h"
#include "front/glsl/rules/opaque_rules.h"

namespace spry::glsl {
namespace {

using enum Extension;
using Instruction = spv::Op;

constexpr std::pair<ScalarSet, Extension> kSubgroupTypes[] = {
    {{Scalar::Int8, Scalar::Uint8}, EXT_shader_subgroup_extended_types_int8},
    {{Scalar::Int16, Scalar::Uint16}, EXT_shader_subgroup_extended_types_int16},
    {{Scalar::Int64, Scalar::Uint64}, EXT_shader_subgroup_extended_types_int64},
    {Scalar::Half, EXT_shader_subgroup_extended_types_float16},
};

void checkSubgroupCall(Context& context, const Expr* call, Subject at) {
  const Language& language = context.language;
  const Lowering& how = call->builtin->lowering;
  if (language.makesSpirv() && language.target.spirv < SpirvVersion::V1_3) {
    context.report(at, Problem::SubgroupsNeedSpirv, context.diagnostics.targetAdvice(SpirvVersion::V1_3));
  }
  if (call->operandCount == 0) return;
  for (const auto& [scalars, extension] : kSubgroupTypes) {
    if (scalars.has(call->operand()->type->scalar))
      context.require(with(extension), at, format("on '{}', this", call->operand()->type));
  }
  const Expr* last = call->operands().back();
  const bool isBroadcast =
      how.is(Instruction::GroupNonUniformBroadcast) || how.is(Instruction::GroupNonUniformQuadBroadcast);
  if (isBroadcast && language.target.spirv < SpirvVersion::V1_5 && !last->isConstantOrSpecialized()) {
    context.report(at, Problem::InvocationNotConstant);
  }
  if (at.token().starts_with("subgroupClustered") && last->isConstant() && !std::has_single_bit(last->values->bits)) {
    context.report(at, Problem::BadClusterSize);
  }
}

void checkRayData(Context& context, const Expr* call, Subject at) {
  for (const Operand operand : call->builtin->lowering.operands) {
    const EnumSet<Storage> storages = operand.rayDataStorages();
    if (storages.empty() || !call->operand(operand.argument)->isConstantOrSpecialized()) continue;
    const Expr* location = call->operand(operand.argument);
    if (!location->isConstant() || !findByLocation(context.unit, storages, location->values->bits)) {
      context.report(at, Problem::NoRayData, keywordOf(storages.first()));
    }
  }
}

// Ray flags follow the acceleration structure. One of them needs a capability, however it is spelled.
void noteRayFlags(Context& context, const Expr* call) {
  constexpr std::uint64_t kForceMicromaps = 0x400;
  for (std::size_t i = 1; i < call->operandCount; ++i) {
    const Expr* flags = finalValueOf(call->operand(i));
    if (call->operand(i - 1)->type == handleType(Handle::AccelerationStructure) && flags->type == uintType() &&
        flags->isConstant() && (flags->values->bits & kForceMicromaps) != 0)
      context.language.pragmas |= Pragma::ForcesMicromaps;
  }
}

void checkAbort(Context& context, const Expr* call, Subject at) {
  for (std::size_t i = 1; i < call->operandCount; ++i) {
    const Type* type = call->operand(i)->type;
    const bool isData = !type->scalars.empty() || type->has(Trait::Reference);
    if (!isData || type->has({Trait::Opaque, Trait::UnsizedArray, Trait::SpecializedArray}) ||
        type->innermost()->isBlock()) {
      context.report(at, Problem::ArgumentNotPlainData, i + 1, type);
    }
    requireMemoryLayout(context, type, Storage::Buffer, true, at);
  }
}

void checkSaturatedConvert(Context& context, const Expr* call, Subject at) {
  const Type* to = call->operand(0)->type;
  const Type* from = call->operand(1)->type;
  if (from->scalars.empty() || to->scalars.empty() || to->isArray() || to->isStruct() || from->scalar == Scalar::Bool ||
      from->scalar == Scalar::FloatE5M2 || from->scalar == Scalar::FloatE4M3 ||
      (to->scalar != Scalar::FloatE5M2 && to->scalar != Scalar::FloatE4M3) || from->kind != to->kind ||
      from->isStruct() || from->isArray() ||
      (from->withScalar(to->scalar) != to && !changesOnlyUse(context, from, to))) {
    context.report(at, Problem::SaturatedConversionTypes, from, to);
  }
}

}  // namespace

void checkExtensionCall(Context& context, Expr* call, Subject at) {
  const Lowering& how = call->builtin->lowering;
  if (call->builtin->gate.extensions[0] == Extension::None) return;
  if (at.token().starts_with("subgroup")) checkSubgroupCall(context, call, at);
  checkRayData(context, call, at);
  noteRayFlags(context, call);
  if (how.form == Form::Abort) checkAbort(context, call, at);
  if (how.form == Form::Cooperative || how.form == Form::Transpose) checkCooperativeCall(context, call, at);
  if (how.form == Form::SaturatedConvert) checkSaturatedConvert(context, call, at);
}

}  // namespace spry::glsl

#include "glsl/extension_calls.h"

#include <algorithm>

#include "builtins/recipe.h"
#include "glsl/cooperative_calls.h"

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
    context.error(at, "spirv-too-old", "subgroup operations need SPIR-V 1.3 or later; use --target-env vulkan1.1");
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
    context.error(at, "argument-not-constant", "before SPIR-V 1.5, the invocation must be a constant expression");
  }
  if (at.token.starts_with("subgroupClustered") && last->isConstant() && !std::has_single_bit(last->values->bits)) {
    context.error(at, "argument-out-of-range", "the cluster size must be a power of 2");
  }
}

void checkRayData(Context& context, const Expr* call, Subject at) {
  for (const RecipeStep step : Recipe(call->builtin->lowering.operands)) {
    const EnumSet<Storage> storages = rayDataStorages(step.code);
    if (storages.empty() || !call->operand(step.argument)->isConstantOrSpecialized()) continue;
    const Expr* location = call->operand(step.argument);
    if (!location->isConstant() || !findRayData(context.unit.globals, storages, location->values->bits)) {
      context.error(at, "no-ray-data", "no '{}' variable has been declared with this location",
                    keywordOf(storages.first()));
    }
  }
}

void checkInterlock(Context& context, const Expr* call, Subject at) {
  const bool begins = call->builtin->lowering.is(Instruction::BeginInvocationInterlockEXT);
  if (!context.isInEntryPoint() || context.flow.controls > 0 || context.flow.hasReturned) {
    context.error(at, "misplaced-call", "this must stand in main(), outside control flow and before any return");
  }
  if (context.unit.interlockCalls++ != (begins ? 0 : 1))
    context.error(at, "misplaced-call", "a shader can begin the interlock once, and then end it once");
}

// The rules of the Vulkan memory model on which semantics go with which operation.
void checkSemantics(Context& context, const Expr* call, Subject at) {
  constexpr std::uint64_t kAcquire = 0x2, kRelease = 0x4, kBoth = 0x8, kAvailable = 0x2000, kVisible = 0x4000,
                          kVolatile = 0x8000;
  constexpr std::uint64_t kStorageBits = 0x40 | 0x100 | 0x800 | 0x1000;
  const Lowering& how = call->builtin->lowering;
  const bool compares = how.is(Instruction::AtomicCompareExchange);
  const std::span<Expr* const> given = call->operands().last(compares ? 4 : 2);
  if (!std::all_of(given.begin(), given.end(), [](const Expr* argument) { return argument->isConstant(); })) {
    return context.error(at, "argument-not-constant", "the storage classes and semantics must be constant expressions");
  }
  const std::uint64_t storage = given[0]->values->bits;
  const std::uint64_t semantics = given[1]->values->bits;
  const std::uint64_t order = semantics & (kAcquire | kRelease | kBoth);
  // The semantics that only the Vulkan memory model has ask for that model.
  const Expr* scope = call->operand(call->operandCount - given.size() - 1);
  const bool isQueueFamily =
      scope->isConstant() && scope->values->bits == static_cast<std::uint64_t>(spv::Scope::QueueFamily);
  if (isQueueFamily || (semantics & (kAvailable | kVisible | kVolatile)) != 0)
    context.language.pragmas |= Pragma::UseVulkanMemoryModel;
  const std::uint64_t unequal = compares ? given[3]->values->bits : 0;
  const std::pair<bool, const char*> faults[] = {
      {(storage & ~kStorageBits) != 0 || (semantics & ~(order | kAvailable | kVisible | kVolatile)) != 0,
       "the value has unknown bits"},
      {std::popcount(order) > 1, "only one of acquire, release and acquire-release can be given"},
      {how.is(Instruction::AtomicStore) && (order & ~kRelease) != 0, "a store cannot acquire"},
      {how.is(Instruction::AtomicLoad) && (order & ~kAcquire) != 0, "a load cannot release"},
      {how.is(Instruction::MemoryBarrier) && order == 0, "a memory barrier must acquire or release"},
      {how.form == Form::Barrier && order != 0 && storage == 0, "a barrier that orders memory needs a storage class"},
      {how.form == Form::Barrier && (semantics & kVolatile) != 0, "a barrier cannot be volatile"},
      {(semantics & kAvailable) != 0 && (order & ~kAcquire) == 0, "making memory available needs a release"},
      {(semantics & kVisible) != 0 && (order & ~kRelease) == 0, "making memory visible needs an acquire"},
      {(unequal & (kRelease | kBoth)) != 0, "a comparison that fails cannot release"},
      {compares && ((semantics ^ unequal) & kVolatile) != 0, "both outcomes must be volatile, or neither"},
  };
  for (const auto& [isFault, message] : faults) {
    if (isFault) return context.error(at, "memory-semantics", "{}", message);
  }
}

bool takesSemantics(const Expr* call) {
  const BuiltinFunction& row = *call->builtin;
  if (row.lowering.form == Form::ImageAtomic) return row.textureUse().has(TextureFeature::Scoped);
  return (row.lowering.form == Form::Atomic && call->operandCount > 3) ||
         (row.lowering.form == Form::Barrier && call->operandCount > 0);
}

void checkSaturatedConvert(Context& context, const Expr* call, Subject at) {
  const Type* to = call->operand(0)->type;
  const Type* from = call->operand(1)->type;
  if (from->scalars.empty() || to->scalars.empty() || to->isArray() || to->isStruct() || from->scalar == Scalar::Bool ||
      (to->scalar != Scalar::FloatE5M2 && to->scalar != Scalar::FloatE4M3) || from->kind != to->kind ||
      from->withScalar(to->scalar) != to) {
    context.error(at, "no-matching-overload",
                  "cannot convert '{}' to '{}'; the result must be an 8-bit float of the same shape", from, to);
  }
}

}  // namespace

void checkExtensionCall(Context& context, Expr* call, Subject at) {
  const Lowering& how = call->builtin->lowering;
  if (call->builtin->gate.extensions[0] == Extension::None) return;
  if (at.token.starts_with("subgroup")) checkSubgroupCall(context, call, at);
  if (how.operands) checkRayData(context, call, at);
  if (how.is(Instruction::BeginInvocationInterlockEXT) || how.is(Instruction::EndInvocationInterlockEXT))
    checkInterlock(context, call, at);
  if (takesSemantics(call)) checkSemantics(context, call, at);
  if (how.form == Form::Cooperative) checkCooperativeCall(context, call, at);
  if (how.form == Form::SaturatedConvert) checkSaturatedConvert(context, call, at);
}

}  // namespace spry::glsl

// The built-in functions that involve memory or the pipeline.
#include "front/hlsl/entry/interpolants.h"
#include "front/hlsl/entry/mesh.h"
#include "front/hlsl/resources/atomics.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/inline_spirv.h"
#include "front/hlsl/values/intrinsics.h"
#include "spirv/grammar.h"

namespace spry::hlsl {
namespace {

using spv::Capability;
using spv::Glsl;
using spv::Scope;
using Instruction = spv::Op;

constexpr std::uint32_t kDeviceMemory = kBufferMemory | kImageMemory;

Expr* interlocked(Call& c) {
  const std::size_t valueCount = c.row->lowering.is(Instruction::AtomicCompareExchange) ? 2 : 1;
  Expr* before = applyAtomic(c, c[0], std::span(c.arguments).subspan(1, valueCount));
  if (c.arguments.size() > valueCount + 2) return c.context.fail(c.at, Problem::TooManyArguments, valueCount + 2);
  c.arguments.size() == valueCount + 2 ? c.assign(c.arguments.back(), before) : c.add(before);
  return nullptr;
}

Expr* clip(Call& c) {
  if (!c[0]->type->isNumeric()) return c.wrongArgument(0, "numbers");
  return c.instruction(voidType(), {c.intrinsic("any", {c.binary(Op::Less, c[0], c.integer(0))})});
}

Expr* print(Call& c) {
  if (c[0]->op != Op::String) return c.context.fail(c.at, Problem::FormatNotString);
  for (std::size_t i = 1; i < c.arguments.size(); ++i) {
    if (!c[i]->type->isScalarOrVector()) return c.wrongArgument(i, "scalars and vectors");
  }
  return c.builtin(*c.row, voidType(), c.arguments);
}

Expr* markNonUniform(Call& c) {
  c.context.unit.followedFlags |= Flag::NonUniform;
  Expr* marked = c.context.build.node(Op::MarkNonUniform, c.result, c.at.location, {c[0]});
  marked->properties |= Property::NonUniform;
  return marked;
}

// It becomes the weakest of the older barriers that covers it.
Expr* flaggedBarrier(Call& c) {
  constexpr std::uint64_t kUavMemory = 1;
  constexpr std::uint64_t kGroupMemory = 2;
  constexpr std::uint64_t kGroupSync = 1;
  const bool namesResource = c[0]->type->has(Trait::Opaque);
  if (!namesResource && !(c[0]->isConstant() && c[0]->type->isIntegerScalar()))
    return c.wrongArgument(0, "constant flags or a resource");
  if (!c[1]->isConstant()) return c.wrongArgument(1, "constant flags");
  const std::uint64_t memory = namesResource ? kUavMemory : c[0]->values->bits;
  const std::string_view kind = (memory & kUavMemory) == 0 ? "Group" : (memory & kGroupMemory) == 0 ? "Device" : "All";
  return c.intrinsic(format("{}MemoryBarrier{}", kind, (c[1]->values->bits & kGroupSync) != 0 ? "WithGroupSync" : ""),
                     {});
}

Expr* readClock(Call& c) {
  const std::uint64_t scope = c[0]->isConstant() ? c[0]->values->bits : 0;
  if (scope == spv::word(Scope::Device) || scope == spv::word(Scope::Subgroup)) return c.instruction(c.result, {c[0]});
  return c.context.fail(c.at, Problem::ClockScope);
}

template <SpirvQualifiers::Kind Kind>
Expr* addMode(Call& c) {
  for (std::size_t i = 0; i < c.arguments.size(); ++i) {
    const bool mayBeSpecialized = i > 0 && Kind == SpirvQualifiers::Kind::ExecutionModeId;
    if (!c[i]->type->isScalar() || !(mayBeSpecialized ? c[i]->isConstantOrSpecialized() : c[i]->isConstant()))
      return c.wrongArgument(i, "constants");
  }
  const auto mode = static_cast<std::uint32_t>(c[0]->values->bits);
  c.context.stageUses.spirvModes.emplace_back(
      c.context.function(), inlineMode(c.context, Kind, mode, std::span(c.arguments).subspan(1), c.at));
  return c[0];
}

constexpr Lowering interpolate(Glsl how) { return std450(how).needs(Capability::InterpolationFunction); }
constexpr Intrinsic atomicRow(std::string_view signature, Lowering how) { return {signature, how, interlocked}; }

constexpr Intrinsic kRows[] = {
    {"void AllMemoryBarrier()", memoryBarrier(Scope::Device, kAllMemory)},
    {"void DeviceMemoryBarrier()", memoryBarrier(Scope::Device, kDeviceMemory)},
    Intrinsic("void GroupMemoryBarrier()", memoryBarrier(Scope::Workgroup, kSharedMemory)).in(kWorkgroupStages),
    Intrinsic("void AllMemoryBarrierWithGroupSync()", barrier(Scope::Workgroup, Scope::Device, kAllMemory))
        .in(kWorkgroupStages),
    Intrinsic("void DeviceMemoryBarrierWithGroupSync()", barrier(Scope::Workgroup, Scope::Device, kDeviceMemory))
        .in(kWorkgroupStages),
    Intrinsic("void GroupMemoryBarrierWithGroupSync()", barrier(Scope::Workgroup, Scope::Workgroup, kSharedMemory))
        .in(kWorkgroupStages),
    {"void Barrier(any, uint)", flaggedBarrier},
    {"void $patchBarrier()", barrier(Scope::Workgroup, Scope::Invocation, 0)},
    {"void $beginInterlock()", core(Instruction::BeginInvocationInterlockEXT).needs(Capability::Shader).withEffects()},
    {"void $endInterlock()", core(Instruction::EndInvocationInterlockEXT).needs(Capability::Shader).withEffects()},

    atomicRow("void InterlockedAdd(ref any, any, ...)",
              atomic(Instruction::AtomicFAddEXT, Instruction::AtomicIAdd, Instruction::AtomicIAdd)),
    atomicRow("void InterlockedMin(ref any, any, ...)",
              atomic(Instruction::AtomicFMinEXT, Instruction::AtomicSMin, Instruction::AtomicUMin)),
    atomicRow("void InterlockedMax(ref any, any, ...)",
              atomic(Instruction::AtomicFMaxEXT, Instruction::AtomicSMax, Instruction::AtomicUMax)),
    atomicRow("void InterlockedAnd(ref any, any, ...)",
              atomic(Instruction::Nop, Instruction::AtomicAnd, Instruction::AtomicAnd)),
    atomicRow("void InterlockedOr(ref any, any, ...)",
              atomic(Instruction::Nop, Instruction::AtomicOr, Instruction::AtomicOr)),
    atomicRow("void InterlockedXor(ref any, any, ...)",
              atomic(Instruction::Nop, Instruction::AtomicXor, Instruction::AtomicXor)),
    atomicRow("void InterlockedExchange(ref any, any, ...)", atomic(Instruction::AtomicExchange)),
    atomicRow("void InterlockedCompareExchange(ref any, any, any, out any)",
              atomic(Instruction::AtomicCompareExchange)),
    atomicRow("void InterlockedCompareStore(ref any, any, any)", atomic(Instruction::AtomicCompareExchange)),

    Intrinsic("void clip(any)", lowering(Form::DiscardIf, Instruction::Nop).withEffects(), clip).in(Stage::Fragment),
    {"bool IsHelperLane()", core(Instruction::IsHelperInvocationEXT).withEffects(),
     [](Call& c) {
       c.context.stageUses.asksForHelperLane = true;
       return c.instruction(boolType(), {});
     }},
    Intrinsic("any EvaluateAttributeAtCentroid(any)", interpolate(Glsl::InterpolateAtCentroid), evaluateAttribute)
        .in(Stage::Fragment),
    Intrinsic("any EvaluateAttributeCentroid(any)", interpolate(Glsl::InterpolateAtCentroid), evaluateAttribute)
        .in(Stage::Fragment),
    Intrinsic("any EvaluateAttributeAtSample(any, uint)", interpolate(Glsl::InterpolateAtSample), evaluateAttribute)
        .in(Stage::Fragment),
    Intrinsic("any EvaluateAttributeSnapped(any, int2)", interpolate(Glsl::InterpolateAtOffset), evaluateAttribute)
        .in(Stage::Fragment),
    Intrinsic("any GetAttributeAtVertex(any, uint)", attributeAtVertex).in(Stage::Fragment),
    {"bool CheckAccessFullyMapped(uint)", core(Instruction::ImageSparseTexelsResident)},
    {"TV NonUniformResourceIndex(TV)", kIntegers, markNonUniform},
    {"void printf(string, ...)", extended("NonSemantic.DebugPrintf", 1).withEffects(), print},

    {"void DebugBreak()", extended("NonSemantic.DebugBreak", 1).withEffects()},
    Intrinsic("void SetMeshOutputCounts(uint, uint)", core(Instruction::SetMeshOutputsEXT).withEffects())
        .in(Stage::Mesh),
    Intrinsic("void DispatchMesh(uint, uint, uint, ref any)", core(Instruction::EmitMeshTasksEXT).withEffects(),
              dispatchMesh)
        .in(Stage::Task),

    {"void vk::ext_execution_mode(uint, ...)", addMode<SpirvQualifiers::Kind::ExecutionMode>},
    {"void vk::ext_execution_mode_id(uint, ...)", addMode<SpirvQualifiers::Kind::ExecutionModeId>},
    {"u64 vk::ReadClock(const uint)", core(Instruction::ReadClockKHR).withEffects(), readClock},
};

}  // namespace

constinit const IntrinsicTable kSystemIntrinsics = makeIntrinsicTable<kRows>();

}  // namespace spry::hlsl

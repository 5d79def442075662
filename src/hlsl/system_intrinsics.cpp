// The built-in functions that involve other invocations, memory or the pipeline.
#include "hlsl/assignment.h"
#include "hlsl/conversions.h"
#include "hlsl/interpolants.h"
#include "hlsl/intrinsics.h"
#include "hlsl/mesh.h"
#include "hlsl/semantics.h"
#include "hlsl/textures.h"
#include "spirv/grammar.h"

namespace spry::hlsl {
namespace {

using spv::Capability;
using spv::Glsl;
using spv::GroupOperation;
using spv::Scope;
using Instruction = spv::Op;

constexpr ScalarSet kAnyScalar = kNumbers | Scalar::Bool;
constexpr std::uint32_t kDeviceMemory = kBufferMemory | kImageMemory;

Expr* interlocked(Call& c) {
  const std::size_t valueCount = c.row->lowering.is(Instruction::AtomicCompareExchange) ? 2 : 1;
  Expr* before = applyAtomic(c, c[0], std::span(c.arguments).subspan(1, valueCount));
  if (c.arguments.size() > valueCount + 2)
    return c.context.fail(c.at, "no-matching-overload", "this takes at most {} arguments", valueCount + 2);
  c.arguments.size() == valueCount + 2 ? c.assign(c.arguments.back(), before) : c.add(before);
  return nullptr;
}

Expr* clip(Call& c) {
  if (!c[0]->type->isNumeric()) return c.wrongArgument(0, "numbers");
  return c.instruction(voidType(), {c.intrinsic("any", {c.binary(Op::Less, c[0], c.integer(0))})});
}

Expr* print(Call& c) {
  for (std::size_t i = 1; i < c.arguments.size(); ++i) {
    if (!c[i]->type->isScalarOrVector()) return c.wrongArgument(i, "scalars and vectors");
  }
  return c.builtin(*c.row, voidType(), c.arguments);
}

Expr* markNonUniform(Call& c) {
  Expr* marked = c.context.build.node(Op::MarkNonUniform, c.result, c.at.location, {c[0]});
  marked->properties |= Property::NonUniform;
  return marked;
}

Expr* countLanes(Call& c) { return c.instruction(uintType(), {c.intrinsic("WaveActiveBallot", {c[0]})}); }

Expr* isEqualInWave(Call& c) {
  Expr* value = c.result->isScalar() ? c[0] : c.shared(0);
  return c.generate(c.result, [&](std::uint32_t i) { return c.instruction(boolType(), {c.part(value, i)}); });
}

template <Op Operator>
Expr* reduceQuad(Call& c) {
  Expr* value = c.shared(0);
  for (const std::string_view across : {"QuadReadAcrossX", "QuadReadAcrossY"})
    value = c.hold(c.context.build.binary(Operator, boolType(), value, c.intrinsic(across, {value}), c.at.location));
  return value;
}

const Type* pointerFor(Call& c, const Type* pointee, std::size_t alignmentArgument) {
  const Expr* given = alignmentArgument < c.arguments.size() ? c[alignmentArgument] : nullptr;
  const std::uint64_t alignment = !given                                                  ? 4
                                  : given->isConstant() && given->type->isIntegerScalar() ? given->values->bits
                                                                                          : 0;
  if (!std::has_single_bit(alignment) || alignment > 256 || pointee->has({Trait::Opaque, Trait::UnsizedArray}) ||
      pointee->isVoid())
    return c.context
        .fail(c.at, "type-arguments",
              "this needs a type of plain data, and an alignment that is a constant power of two")
        ->type;
  return c.context.factory.object(*findObject(c.context.names.intern("vk::BufferPointer")), pointee,
                                  static_cast<std::uint32_t>(alignment));
}

Expr* pointee(Steps& steps, Expr* pointer) {
  if (pointer->isError()) return pointer;
  return steps.part(steps.context.build.node(Op::Dereference, pointer->type->element, steps.at.location, {pointer}), 0);
}

const Type* chosenType(const Call& c, const Type* otherwise) {
  return c.templateArguments.empty() || c.templateArguments[0].value ? otherwise : c.templateArguments[0].type;
}

Expr* loadRaw(Call& c) { return pointee(c, c.cast(c[0], pointerFor(c, chosenType(c, uintType()), 1))); }

Expr* storeRaw(Call& c) {
  c.assign(pointee(c, c.cast(c[0], pointerFor(c, chosenType(c, decayedType(c.context, c[1]->type)), 2))), c[1]);
  return nullptr;
}

Expr* castPointer(Call& c) {
  if (kindOf(c[0]->type) != Kind::BufferPointer) return c.wrongArgument(0, "a vk::BufferPointer");
  if (c.templateArguments.size() > 1 && c.templateArguments[1].value)
    c.arguments.push_back(c.templateArguments[1].value);
  return c.cast(c[0], pointerFor(c, chosenType(c, voidType()), 1));
}

constexpr Lowering group(Instruction op) { return core(op).taking("S *").withEffects(); }
constexpr Lowering scan(Lowering how, GroupOperation operation) {
  return how.taking("S G *").with(spv::word(operation)).withEffects();
}
constexpr Lowering partitioned(Lowering how) {
  return scan(how, GroupOperation::PartitionedExclusiveScanEXT)
      .needs(Capability::GroupNonUniformPartitionedEXT, "SPV_NV_shader_subgroup_partitioned");
}
constexpr Lowering quadSwap(std::uint32_t direction) {
  return group(Instruction::GroupNonUniformQuadSwap).taking("S 0 K").with(direction);
}
constexpr Lowering interpolate(Glsl how) { return std450(how).needs(Capability::InterpolationFunction); }
constexpr Intrinsic atomicRow(std::string_view signature, Lowering how) { return {signature, how, interlocked}; }

constexpr Lowering kSum =
    core(Instruction::GroupNonUniformFAdd, Instruction::GroupNonUniformIAdd, Instruction::GroupNonUniformIAdd);
constexpr Lowering kProduct =
    core(Instruction::GroupNonUniformFMul, Instruction::GroupNonUniformIMul, Instruction::GroupNonUniformIMul);
constexpr Lowering kLeast =
    core(Instruction::GroupNonUniformFMin, Instruction::GroupNonUniformSMin, Instruction::GroupNonUniformUMin);
constexpr Lowering kGreatest =
    core(Instruction::GroupNonUniformFMax, Instruction::GroupNonUniformSMax, Instruction::GroupNonUniformUMax);
constexpr Lowering kBitCount = core(Instruction::GroupNonUniformBallotBitCount);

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

    {"bool WaveIsFirstLane()", group(Instruction::GroupNonUniformElect)},
    {"uint WaveGetLaneCount()", [](Call& c) { return readBuiltin(c, "gl_SubgroupSize"); }},
    {"uint WaveGetLaneIndex()", [](Call& c) { return readBuiltin(c, "gl_SubgroupInvocationID"); }},
    Intrinsic("uint GetGroupWaveCount()", [](Call& c) { return readBuiltin(c, "gl_NumSubgroups"); })
        .in(kWorkgroupStages),
    Intrinsic("uint GetGroupWaveIndex()", [](Call& c) { return readBuiltin(c, "gl_SubgroupID"); }).in(kWorkgroupStages),
    {"bool WaveActiveAnyTrue(bool)", group(Instruction::GroupNonUniformAny)},
    {"bool WaveActiveAllTrue(bool)", group(Instruction::GroupNonUniformAll)},
    {"boolN WaveActiveAllEqual(TN)", kAnyScalar, group(Instruction::GroupNonUniformAllEqual), isEqualInWave},
    {"bool WaveActiveAllEqualBool(bool)", group(Instruction::GroupNonUniformAllEqual)},
    {"uint4 WaveActiveBallot(bool)", group(Instruction::GroupNonUniformBallot)},
    {"TN WaveReadLaneAt(TN, uint)", kAnyScalar, group(Instruction::GroupNonUniformShuffle)},
    {"TN WaveReadLaneFirst(TN)", kAnyScalar, group(Instruction::GroupNonUniformBroadcastFirst)},
    {"uint WaveActiveCountBits(bool)", scan(kBitCount, GroupOperation::Reduce), countLanes},
    {"uint WavePrefixCountBits(bool)", scan(kBitCount, GroupOperation::ExclusiveScan), countLanes},
    {"TN WaveActiveSum(TN)", kNumbers, scan(kSum, GroupOperation::Reduce)},
    {"TN WaveActiveProduct(TN)", kNumbers, scan(kProduct, GroupOperation::Reduce)},
    {"TN WaveActiveMin(TN)", kNumbers, scan(kLeast, GroupOperation::Reduce)},
    {"TN WaveActiveMax(TN)", kNumbers, scan(kGreatest, GroupOperation::Reduce)},
    {"TN WaveActiveBitAnd(TN)", kIntegers, scan(core(Instruction::GroupNonUniformBitwiseAnd), GroupOperation::Reduce)},
    {"TN WaveActiveBitOr(TN)", kIntegers, scan(core(Instruction::GroupNonUniformBitwiseOr), GroupOperation::Reduce)},
    {"TN WaveActiveBitXor(TN)", kIntegers, scan(core(Instruction::GroupNonUniformBitwiseXor), GroupOperation::Reduce)},
    {"TN WavePrefixSum(TN)", kNumbers, scan(kSum, GroupOperation::ExclusiveScan)},
    {"TN WavePrefixProduct(TN)", kNumbers, scan(kProduct, GroupOperation::ExclusiveScan)},
    {"uint4 WaveMatch(TV)", kAnyScalar, partitioned(core(Instruction::GroupNonUniformPartitionEXT)).taking("0")},
    {"TN WaveMultiPrefixSum(TN, uint4)", kNumbers, partitioned(kSum)},
    {"TN WaveMultiPrefixProduct(TN, uint4)", kNumbers, partitioned(kProduct)},
    {"TN WaveMultiPrefixBitAnd(TN, uint4)", kIntegers, partitioned(core(Instruction::GroupNonUniformBitwiseAnd))},
    {"TN WaveMultiPrefixBitOr(TN, uint4)", kIntegers, partitioned(core(Instruction::GroupNonUniformBitwiseOr))},
    {"TN WaveMultiPrefixBitXor(TN, uint4)", kIntegers, partitioned(core(Instruction::GroupNonUniformBitwiseXor))},
    {"uint WaveMultiPrefixCountBits(bool, uint4)",
     [](Call& c) {
       return c.intrinsic("WaveMultiPrefixSum", {c.cast(c[0], Scalar::Uint), c[1]});
     }},
    {"TN QuadReadLaneAt(TN, uint)", kAnyScalar, group(Instruction::GroupNonUniformQuadBroadcast)},
    {"TN QuadReadAcrossX(TN)", kAnyScalar, quadSwap(0)},
    {"TN QuadReadAcrossY(TN)", kAnyScalar, quadSwap(1)},
    {"TN QuadReadAcrossDiagonal(TN)", kAnyScalar, quadSwap(2)},
    {"bool QuadAny(bool)", reduceQuad<Op::BitOr>},
    {"bool QuadAll(bool)", reduceQuad<Op::BitAnd>},

    Intrinsic("void clip(any)", lowering(Form::DiscardIf, Instruction::Nop).withEffects(), clip).in(Stage::Fragment),
    {"bool IsHelperLane()", core(Instruction::IsHelperInvocationEXT).withEffects(),
     [](Call& c) {
       return c.context.stage() == Stage::Fragment ? c.instruction(boolType(), {}) : c.cast(c.word(0), Scalar::Bool);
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

    Intrinsic("void SetMeshOutputCounts(uint, uint)", core(Instruction::SetMeshOutputsEXT).withEffects())
        .in(Stage::Mesh),
    Intrinsic("void DispatchMesh(uint, uint, uint, any)",
              core(Instruction::EmitMeshTasksEXT).taking("* t").withEffects(), dispatchMesh)
        .in(Stage::Task),

    {"any vk::RawBufferLoad(u64, ...)", loadRaw},
    {"void vk::RawBufferStore(u64, any, ...)", storeRaw},
    {"any vk::static_pointer_cast(any)", castPointer},
    {"any vk::reinterpret_pointer_cast(any)", castPointer},
    {"u64 vk::ReadClock(const uint)", core(Instruction::ReadClockKHR).withEffects()},
};

constexpr Intrinsic kPointerRows[] = {{"any Get(any)", [](Call& c) { return pointee(c, c[0]); }}};

}  // namespace

Expr* applyAtomic(Call& call, Expr* target, std::span<Expr* const> values) {
  Context& context = call.context;
  const Type* type = target->type;
  const bool isExchange = call.row->lowering.is(Instruction::AtomicCompareExchange);
  const bool takesType = type->isScalar() && type->scalar >= Scalar::Int && type->scalar != Scalar::Half &&
                         call.row->lowering.codeFor(type->scalar) != 0 && !(isExchange && isFloat(type->scalar));
  if (target->isError()) return target;
  if (!takesType)
    return context.fail(call.at, "no-matching-overload", "this takes an integer of 32 or 64 bits, not '{}'", type);
  std::vector<Expr*> arguments{target};
  for (Expr* value : values)
    arguments.push_back(convertImplicitly(context, value, numericType(type->scalar), call.at, "in the call"));
  if (Expr* texel = proxyRoot(context, target);
      texel && context.proxies.at(texel).object && context.proxies.at(texel).object->type->isImage())
    return applyTexelAtomic(call, context.proxies.at(texel), arguments);
  const Storage storage = proxyRoot(context, target) ? Storage::None : storageOf(target);
  if (storage != Storage::Buffer && storage != Storage::Shared && storage != Storage::TaskPayload) {
    return context.fail(call.at, "atomic-memory",
                        "this works only on a buffer, a texture or groupshared memory; a parameter is a copy");
  }
  return requireWritable(context, target, call.at) ? call.builtin(*call.row, numericType(type->scalar), arguments)
                                                   : context.build.error(call.at.location);
}

constinit const IntrinsicTable kSystemIntrinsics = makeIntrinsicTable<kRows>();
constinit const IntrinsicTable kPointerMethods = makeIntrinsicTable<kPointerRows>();

}  // namespace spry::hlsl

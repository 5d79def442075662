// The built-in functions that involve the other lanes of a wave or a quad.
#include "front/hlsl/entry/semantics.h"
#include "front/hlsl/values/intrinsics.h"
#include "spirv/grammar.h"

namespace spry::hlsl {
namespace {

using enum Operand::Kind;
using spv::Capability;
using spv::GroupOperation;
using Instruction = spv::Op;

Expr* countLanes(Call& c) { return c.instruction(uintType(), {c.intrinsic("WaveActiveBallot", {c[0]})}); }

Expr* isEqualInWave(Call& c) {
  Expr* value = c.result->isScalar() ? c[0] : c.shared(0);
  return c.generate(c.result, [&](std::uint32_t i) { return c.instruction(boolType(), {c.part(value, i)}); });
}

// Before SPIR-V 1.5, the instruction takes only a constant.
Expr* readQuadLane(Call& c) {
  if (c[1]->isConstant() || c.context.language.target.spirv >= SpirvVersion::V1_5)
    return c.instruction(c.result, {c[0], c[1]});
  Expr* first = c.binary(Op::BitAnd, c.intrinsic("WaveGetLaneIndex", {}), c.word(~3U));
  return c.intrinsic("WaveReadLaneAt", {c[0], c.binary(Op::Add, first, c[1])});
}

template <Op Operator>
Expr* reduceQuad(Call& c) {
  Expr* value = c.shared(0);
  for (const std::string_view across : {"QuadReadAcrossX", "QuadReadAcrossY"})
    value = c.hold(c.context.build.binary(Operator, boolType(), value, c.intrinsic(across, {value}), c.at.location));
  return value;
}

constexpr Lowering group(Instruction op) { return core(op).taking({SubgroupScope, OtherArguments}).withEffects(); }
constexpr Lowering scan(Lowering how, GroupOperation operation) {
  return how.taking({SubgroupScope, DetailLiteral, OtherArguments}).with(spv::word(operation)).withEffects();
}
constexpr Lowering partitioned(Lowering how) {
  return scan(how, GroupOperation::PartitionedExclusiveScanEXT)
      .needs(Capability::GroupNonUniformPartitionedEXT, "SPV_NV_shader_subgroup_partitioned");
}
constexpr Lowering quadSwap(std::uint32_t direction) {
  return group(Instruction::GroupNonUniformQuadSwap).taking({SubgroupScope, 0, DetailConstant}).with(direction);
}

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
    {"uint4 WaveMatch(TV)", kAnyScalar,
     partitioned(core(Instruction::GroupNonUniformPartitionEXT)).taking(OperandList{0})},
    {"TN WaveMultiPrefixSum(TN, uint4)", kNumbers, partitioned(kSum)},
    {"TN WaveMultiPrefixProduct(TN, uint4)", kNumbers, partitioned(kProduct)},
    {"TN WaveMultiPrefixBitAnd(TN, uint4)", kIntegers, partitioned(core(Instruction::GroupNonUniformBitwiseAnd))},
    {"TN WaveMultiPrefixBitOr(TN, uint4)", kIntegers, partitioned(core(Instruction::GroupNonUniformBitwiseOr))},
    {"TN WaveMultiPrefixBitXor(TN, uint4)", kIntegers, partitioned(core(Instruction::GroupNonUniformBitwiseXor))},
    {"uint WaveMultiPrefixCountBits(bool, uint4)",
     [](Call& c) {
       return c.intrinsic("WaveMultiPrefixSum", {c.cast(c[0], Scalar::Uint), c[1]});
     }},
    {"TN QuadReadLaneAt(TN, uint)", kAnyScalar, group(Instruction::GroupNonUniformQuadBroadcast), readQuadLane},
    {"TN QuadReadAcrossX(TN)", kAnyScalar, quadSwap(0)},
    {"TN QuadReadAcrossY(TN)", kAnyScalar, quadSwap(1)},
    {"TN QuadReadAcrossDiagonal(TN)", kAnyScalar, quadSwap(2)},
    {"bool QuadAny(bool)", reduceQuad<Op::BitOr>},
    {"bool QuadAll(bool)", reduceQuad<Op::BitAnd>},
};

}  // namespace

constinit const IntrinsicTable kWaveIntrinsics = makeIntrinsicTable<kRows>();

}  // namespace spry::hlsl

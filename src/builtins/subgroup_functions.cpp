// The built-in functions that work across the invocations of a subgroup.
#include "builtins/function_tables.h"

namespace spry {
namespace {

using enum Operand::Kind;
using enum Extension;
using spv::Capability;
using spv::Op;

using spv::GroupOperation;
using spv::Scope;

constexpr Gate kBasic = with(KHR_shader_subgroup_basic);
constexpr Gate kVote = with(KHR_shader_subgroup_vote);
constexpr Gate kBallot = with(KHR_shader_subgroup_ballot);
constexpr Gate kShuffle = with(KHR_shader_subgroup_shuffle);
constexpr Gate kRelative = with(KHR_shader_subgroup_shuffle_relative);
constexpr Gate kRotate = with(KHR_shader_subgroup_rotate);
constexpr Gate kArithmetic = with(KHR_shader_subgroup_arithmetic);
constexpr Gate kClustered = with(KHR_shader_subgroup_clustered);
constexpr Gate kQuad = with(KHR_shader_subgroup_quad);
constexpr Gate kPartitioned = with(NV_shader_subgroup_partitioned);
constexpr Gate kOldBallot = with(ARB_shader_ballot);
constexpr Gate kAmd = with(AMD_shader_ballot);
constexpr const char* kAmdBallot = "SPV_AMD_shader_ballot";

constexpr ScalarSet kAll = kNumbers | Scalar::Bool;
constexpr ScalarSet kBits = kIntegers | Scalar::Bool;
constexpr ScalarSet kWords = kIntegers32 | Scalar::Float;

constexpr Lowering group(Op op) { return core(op).taking({SubgroupScope, OtherArguments}).withEffects(); }
constexpr Lowering scan(Lowering how, GroupOperation operation) {
  return how.taking({SubgroupScope, DetailLiteral, OtherArguments})
      .with(static_cast<std::uint32_t>(operation))
      .withEffects();
}
constexpr Lowering clustered(Lowering how) {
  return scan(how, GroupOperation::ClusteredReduce).needs(Capability::GroupNonUniformClustered);
}
constexpr Lowering partitioned(Lowering how, GroupOperation operation) {
  return scan(how, operation).needs(Capability::GroupNonUniformPartitionedEXT, "SPV_NV_shader_subgroup_partitioned");
}
constexpr Lowering perComponent(Lowering how) {
  how.form = Form::PerComponent;
  return how.withEffects();
}
constexpr Lowering amdScan(Lowering how, GroupOperation operation) {
  return perComponent(scan(how, operation)).needs(Capability::Groups, kAmdBallot);
}

constexpr Lowering kAdd = core(Op::GroupNonUniformFAdd, Op::GroupNonUniformIAdd, Op::GroupNonUniformIAdd);
constexpr Lowering kMul = core(Op::GroupNonUniformFMul, Op::GroupNonUniformIMul, Op::GroupNonUniformIMul);
constexpr Lowering kMin = core(Op::GroupNonUniformFMin, Op::GroupNonUniformSMin, Op::GroupNonUniformUMin);
constexpr Lowering kMax = core(Op::GroupNonUniformFMax, Op::GroupNonUniformSMax, Op::GroupNonUniformUMax);
constexpr Lowering kAnd =
    core(Op::Nop, Op::GroupNonUniformBitwiseAnd, Op::GroupNonUniformBitwiseAnd, Op::GroupNonUniformLogicalAnd);
constexpr Lowering kOr =
    core(Op::Nop, Op::GroupNonUniformBitwiseOr, Op::GroupNonUniformBitwiseOr, Op::GroupNonUniformLogicalOr);
constexpr Lowering kXor =
    core(Op::Nop, Op::GroupNonUniformBitwiseXor, Op::GroupNonUniformBitwiseXor, Op::GroupNonUniformLogicalXor);
constexpr Lowering kAmdAdd = core(Op::GroupFAdd, Op::GroupIAdd, Op::GroupIAdd);
constexpr Lowering kAmdAddNonUniform =
    core(Op::GroupFAddNonUniformAMD, Op::GroupIAddNonUniformAMD, Op::GroupIAddNonUniformAMD);
constexpr Lowering kAmdMin = core(Op::GroupFMin, Op::GroupSMin, Op::GroupUMin);
constexpr Lowering kAmdMinNonUniform =
    core(Op::GroupFMinNonUniformAMD, Op::GroupSMinNonUniformAMD, Op::GroupUMinNonUniformAMD);
constexpr Lowering kAmdMax = core(Op::GroupFMax, Op::GroupSMax, Op::GroupUMax);
constexpr Lowering kAmdMaxNonUniform =
    core(Op::GroupFMaxNonUniformAMD, Op::GroupSMaxNonUniformAMD, Op::GroupUMaxNonUniformAMD);

constexpr BuiltinFunction kRows[] = {
    {"void subgroupBarrier()", kBasic,
     barrier(Scope::Subgroup, Scope::Subgroup, kAllMemory).needs(Capability::GroupNonUniform)},
    {"void subgroupMemoryBarrier()", kBasic,
     memoryBarrier(Scope::Subgroup, kAllMemory).needs(Capability::GroupNonUniform)},
    {"void subgroupMemoryBarrierBuffer()", kBasic,
     memoryBarrier(Scope::Subgroup, kBufferMemory).needs(Capability::GroupNonUniform)},
    {"void subgroupMemoryBarrierImage()", kBasic,
     memoryBarrier(Scope::Subgroup, kImageMemory).needs(Capability::GroupNonUniform)},
    {"void subgroupMemoryBarrierShared()", kBasic.in(kWorkgroupStages),
     memoryBarrier(Scope::Subgroup, kSharedMemory).needs(Capability::GroupNonUniform)},
    {"bool subgroupElect()", kBasic, group(Op::GroupNonUniformElect)},
    {"bool subgroupAll(bool)", kVote, group(Op::GroupNonUniformAll)},
    {"bool subgroupAny(bool)", kVote, group(Op::GroupNonUniformAny)},
    {"bool subgroupAllEqual(TN)", kAll, kVote, group(Op::GroupNonUniformAllEqual)},

    {"TN subgroupBroadcast(TN, uint)", kAll, kBallot, group(Op::GroupNonUniformBroadcast)},
    {"TN subgroupBroadcastFirst(TN)", kAll, kBallot, group(Op::GroupNonUniformBroadcastFirst)},
    {"uint4 subgroupBallot(bool)", kBallot, group(Op::GroupNonUniformBallot)},
    {"bool subgroupInverseBallot(uint4)", kBallot, group(Op::GroupNonUniformInverseBallot)},
    {"bool subgroupBallotBitExtract(uint4, uint)", kBallot, group(Op::GroupNonUniformBallotBitExtract)},
    {"uint subgroupBallotBitCount(uint4)", kBallot,
     scan(core(Op::GroupNonUniformBallotBitCount), GroupOperation::Reduce)},
    {"uint subgroupBallotInclusiveBitCount(uint4)", kBallot,
     scan(core(Op::GroupNonUniformBallotBitCount), GroupOperation::InclusiveScan)},
    {"uint subgroupBallotExclusiveBitCount(uint4)", kBallot,
     scan(core(Op::GroupNonUniformBallotBitCount), GroupOperation::ExclusiveScan)},
    {"uint subgroupBallotFindLSB(uint4)", kBallot, group(Op::GroupNonUniformBallotFindLSB)},
    {"uint subgroupBallotFindMSB(uint4)", kBallot, group(Op::GroupNonUniformBallotFindMSB)},

    {"TN subgroupShuffle(TN, uint)", kAll, kShuffle, group(Op::GroupNonUniformShuffle)},
    {"TN subgroupShuffleXor(TN, uint)", kAll, kShuffle, group(Op::GroupNonUniformShuffleXor)},
    {"TN subgroupShuffleUp(TN, uint)", kAll, kRelative, group(Op::GroupNonUniformShuffleUp)},
    {"TN subgroupShuffleDown(TN, uint)", kAll, kRelative, group(Op::GroupNonUniformShuffleDown)},
    {"TN subgroupRotate(TN, uint)", kAll, kRotate, group(Op::GroupNonUniformRotateKHR)},
    {"TN subgroupClusteredRotate(TN, uint, const uint)", kAll, kRotate, group(Op::GroupNonUniformRotateKHR)},
    {"TN subgroupQuadBroadcast(TN, uint)", kAll, kQuad, group(Op::GroupNonUniformQuadBroadcast)},
    {"TN subgroupQuadSwapHorizontal(TN)", kAll, kQuad,
     group(Op::GroupNonUniformQuadSwap).taking({SubgroupScope, 0, DetailConstant}).with(0)},
    {"TN subgroupQuadSwapVertical(TN)", kAll, kQuad,
     group(Op::GroupNonUniformQuadSwap).taking({SubgroupScope, 0, DetailConstant}).with(1)},
    {"TN subgroupQuadSwapDiagonal(TN)", kAll, kQuad,
     group(Op::GroupNonUniformQuadSwap).taking({SubgroupScope, 0, DetailConstant}).with(2)},
    {"bool subgroupQuadAll(bool)", with(EXT_shader_quad_control), core(Op::GroupNonUniformQuadAllKHR).withEffects()},
    {"bool subgroupQuadAny(bool)", with(EXT_shader_quad_control), core(Op::GroupNonUniformQuadAnyKHR).withEffects()},
    {"uint4 subgroupPartitionNV(TN)", kAll, kPartitioned,
     partitioned(core(Op::GroupNonUniformPartitionEXT), GroupOperation::Reduce).taking(OperandList{0})},

    {"TN subgroupAdd(TN)", kNumbers, kArithmetic, scan(kAdd, GroupOperation::Reduce)},
    {"TN subgroupInclusiveAdd(TN)", kNumbers, kArithmetic, scan(kAdd, GroupOperation::InclusiveScan)},
    {"TN subgroupExclusiveAdd(TN)", kNumbers, kArithmetic, scan(kAdd, GroupOperation::ExclusiveScan)},
    {"TN subgroupClusteredAdd(TN, const uint)", kNumbers, kClustered, clustered(kAdd)},
    {"TN subgroupPartitionedAddNV(TN, uint4)", kNumbers, kPartitioned,
     partitioned(kAdd, GroupOperation::PartitionedReduceEXT)},
    {"TN subgroupPartitionedInclusiveAddNV(TN, uint4)", kNumbers, kPartitioned,
     partitioned(kAdd, GroupOperation::PartitionedInclusiveScanEXT)},
    {"TN subgroupPartitionedExclusiveAddNV(TN, uint4)", kNumbers, kPartitioned,
     partitioned(kAdd, GroupOperation::PartitionedExclusiveScanEXT)},

    {"TN subgroupMul(TN)", kNumbers, kArithmetic, scan(kMul, GroupOperation::Reduce)},
    {"TN subgroupInclusiveMul(TN)", kNumbers, kArithmetic, scan(kMul, GroupOperation::InclusiveScan)},
    {"TN subgroupExclusiveMul(TN)", kNumbers, kArithmetic, scan(kMul, GroupOperation::ExclusiveScan)},
    {"TN subgroupClusteredMul(TN, const uint)", kNumbers, kClustered, clustered(kMul)},
    {"TN subgroupPartitionedMulNV(TN, uint4)", kNumbers, kPartitioned,
     partitioned(kMul, GroupOperation::PartitionedReduceEXT)},
    {"TN subgroupPartitionedInclusiveMulNV(TN, uint4)", kNumbers, kPartitioned,
     partitioned(kMul, GroupOperation::PartitionedInclusiveScanEXT)},
    {"TN subgroupPartitionedExclusiveMulNV(TN, uint4)", kNumbers, kPartitioned,
     partitioned(kMul, GroupOperation::PartitionedExclusiveScanEXT)},

    {"TN subgroupMin(TN)", kNumbers, kArithmetic, scan(kMin, GroupOperation::Reduce)},
    {"TN subgroupInclusiveMin(TN)", kNumbers, kArithmetic, scan(kMin, GroupOperation::InclusiveScan)},
    {"TN subgroupExclusiveMin(TN)", kNumbers, kArithmetic, scan(kMin, GroupOperation::ExclusiveScan)},
    {"TN subgroupClusteredMin(TN, const uint)", kNumbers, kClustered, clustered(kMin)},
    {"TN subgroupPartitionedMinNV(TN, uint4)", kNumbers, kPartitioned,
     partitioned(kMin, GroupOperation::PartitionedReduceEXT)},
    {"TN subgroupPartitionedInclusiveMinNV(TN, uint4)", kNumbers, kPartitioned,
     partitioned(kMin, GroupOperation::PartitionedInclusiveScanEXT)},
    {"TN subgroupPartitionedExclusiveMinNV(TN, uint4)", kNumbers, kPartitioned,
     partitioned(kMin, GroupOperation::PartitionedExclusiveScanEXT)},

    {"TN subgroupMax(TN)", kNumbers, kArithmetic, scan(kMax, GroupOperation::Reduce)},
    {"TN subgroupInclusiveMax(TN)", kNumbers, kArithmetic, scan(kMax, GroupOperation::InclusiveScan)},
    {"TN subgroupExclusiveMax(TN)", kNumbers, kArithmetic, scan(kMax, GroupOperation::ExclusiveScan)},
    {"TN subgroupClusteredMax(TN, const uint)", kNumbers, kClustered, clustered(kMax)},
    {"TN subgroupPartitionedMaxNV(TN, uint4)", kNumbers, kPartitioned,
     partitioned(kMax, GroupOperation::PartitionedReduceEXT)},
    {"TN subgroupPartitionedInclusiveMaxNV(TN, uint4)", kNumbers, kPartitioned,
     partitioned(kMax, GroupOperation::PartitionedInclusiveScanEXT)},
    {"TN subgroupPartitionedExclusiveMaxNV(TN, uint4)", kNumbers, kPartitioned,
     partitioned(kMax, GroupOperation::PartitionedExclusiveScanEXT)},

    {"TN subgroupAnd(TN)", kBits, kArithmetic, scan(kAnd, GroupOperation::Reduce)},
    {"TN subgroupInclusiveAnd(TN)", kBits, kArithmetic, scan(kAnd, GroupOperation::InclusiveScan)},
    {"TN subgroupExclusiveAnd(TN)", kBits, kArithmetic, scan(kAnd, GroupOperation::ExclusiveScan)},
    {"TN subgroupClusteredAnd(TN, const uint)", kBits, kClustered, clustered(kAnd)},
    {"TN subgroupPartitionedAndNV(TN, uint4)", kBits, kPartitioned,
     partitioned(kAnd, GroupOperation::PartitionedReduceEXT)},
    {"TN subgroupPartitionedInclusiveAndNV(TN, uint4)", kBits, kPartitioned,
     partitioned(kAnd, GroupOperation::PartitionedInclusiveScanEXT)},
    {"TN subgroupPartitionedExclusiveAndNV(TN, uint4)", kBits, kPartitioned,
     partitioned(kAnd, GroupOperation::PartitionedExclusiveScanEXT)},

    {"TN subgroupOr(TN)", kBits, kArithmetic, scan(kOr, GroupOperation::Reduce)},
    {"TN subgroupInclusiveOr(TN)", kBits, kArithmetic, scan(kOr, GroupOperation::InclusiveScan)},
    {"TN subgroupExclusiveOr(TN)", kBits, kArithmetic, scan(kOr, GroupOperation::ExclusiveScan)},
    {"TN subgroupClusteredOr(TN, const uint)", kBits, kClustered, clustered(kOr)},
    {"TN subgroupPartitionedOrNV(TN, uint4)", kBits, kPartitioned,
     partitioned(kOr, GroupOperation::PartitionedReduceEXT)},
    {"TN subgroupPartitionedInclusiveOrNV(TN, uint4)", kBits, kPartitioned,
     partitioned(kOr, GroupOperation::PartitionedInclusiveScanEXT)},
    {"TN subgroupPartitionedExclusiveOrNV(TN, uint4)", kBits, kPartitioned,
     partitioned(kOr, GroupOperation::PartitionedExclusiveScanEXT)},

    {"TN subgroupXor(TN)", kBits, kArithmetic, scan(kXor, GroupOperation::Reduce)},
    {"TN subgroupInclusiveXor(TN)", kBits, kArithmetic, scan(kXor, GroupOperation::InclusiveScan)},
    {"TN subgroupExclusiveXor(TN)", kBits, kArithmetic, scan(kXor, GroupOperation::ExclusiveScan)},
    {"TN subgroupClusteredXor(TN, const uint)", kBits, kClustered, clustered(kXor)},
    {"TN subgroupPartitionedXorNV(TN, uint4)", kBits, kPartitioned,
     partitioned(kXor, GroupOperation::PartitionedReduceEXT)},
    {"TN subgroupPartitionedInclusiveXorNV(TN, uint4)", kBits, kPartitioned,
     partitioned(kXor, GroupOperation::PartitionedInclusiveScanEXT)},
    {"TN subgroupPartitionedExclusiveXorNV(TN, uint4)", kBits, kPartitioned,
     partitioned(kXor, GroupOperation::PartitionedExclusiveScanEXT)},

    {"bool anyInvocationARB(bool)", with(ARB_shader_group_vote), core(Op::SubgroupAnyKHR).withEffects()},
    {"bool anyThreadNV(bool)", with(NV_gpu_shader5), core(Op::SubgroupAnyKHR).withEffects()},
    {"bool allInvocationsARB(bool)", with(ARB_shader_group_vote), core(Op::SubgroupAllKHR).withEffects()},
    {"bool allThreadsNV(bool)", with(NV_gpu_shader5), core(Op::SubgroupAllKHR).withEffects()},
    {"bool allInvocationsEqualARB(bool)", with(ARB_shader_group_vote), core(Op::SubgroupAllEqualKHR).withEffects()},
    {"bool allThreadsEqualNV(bool)", with(NV_gpu_shader5), core(Op::SubgroupAllEqualKHR).withEffects()},
    {"u64 ballotARB(bool)", kOldBallot, lowering(Form::WideBallot, Op::SubgroupBallotKHR).withEffects()},
    {"TN readInvocationARB(TN, uint)", kWords, kOldBallot, perComponent(core(Op::SubgroupReadInvocationKHR))},
    {"TN readFirstInvocationARB(TN)", kWords, kOldBallot, perComponent(core(Op::SubgroupFirstInvocationKHR))},

    {"TN minInvocationsAMD(TN)", kNumbers, kAmd, amdScan(kAmdMin, GroupOperation::Reduce)},
    {"TN minInvocationsInclusiveScanAMD(TN)", kNumbers, kAmd, amdScan(kAmdMin, GroupOperation::InclusiveScan)},
    {"TN minInvocationsExclusiveScanAMD(TN)", kNumbers, kAmd, amdScan(kAmdMin, GroupOperation::ExclusiveScan)},
    {"TN minInvocationsNonUniformAMD(TN)", kNumbers, kAmd, amdScan(kAmdMinNonUniform, GroupOperation::Reduce)},
    {"TN minInvocationsInclusiveScanNonUniformAMD(TN)", kNumbers, kAmd,
     amdScan(kAmdMinNonUniform, GroupOperation::InclusiveScan)},
    {"TN minInvocationsExclusiveScanNonUniformAMD(TN)", kNumbers, kAmd,
     amdScan(kAmdMinNonUniform, GroupOperation::ExclusiveScan)},
    {"TN maxInvocationsAMD(TN)", kNumbers, kAmd, amdScan(kAmdMax, GroupOperation::Reduce)},
    {"TN maxInvocationsInclusiveScanAMD(TN)", kNumbers, kAmd, amdScan(kAmdMax, GroupOperation::InclusiveScan)},
    {"TN maxInvocationsExclusiveScanAMD(TN)", kNumbers, kAmd, amdScan(kAmdMax, GroupOperation::ExclusiveScan)},
    {"TN maxInvocationsNonUniformAMD(TN)", kNumbers, kAmd, amdScan(kAmdMaxNonUniform, GroupOperation::Reduce)},
    {"TN maxInvocationsInclusiveScanNonUniformAMD(TN)", kNumbers, kAmd,
     amdScan(kAmdMaxNonUniform, GroupOperation::InclusiveScan)},
    {"TN maxInvocationsExclusiveScanNonUniformAMD(TN)", kNumbers, kAmd,
     amdScan(kAmdMaxNonUniform, GroupOperation::ExclusiveScan)},
    {"TN addInvocationsAMD(TN)", kNumbers, kAmd, amdScan(kAmdAdd, GroupOperation::Reduce)},
    {"TN addInvocationsInclusiveScanAMD(TN)", kNumbers, kAmd, amdScan(kAmdAdd, GroupOperation::InclusiveScan)},
    {"TN addInvocationsExclusiveScanAMD(TN)", kNumbers, kAmd, amdScan(kAmdAdd, GroupOperation::ExclusiveScan)},
    {"TN addInvocationsNonUniformAMD(TN)", kNumbers, kAmd, amdScan(kAmdAddNonUniform, GroupOperation::Reduce)},
    {"TN addInvocationsInclusiveScanNonUniformAMD(TN)", kNumbers, kAmd,
     amdScan(kAmdAddNonUniform, GroupOperation::InclusiveScan)},
    {"TN addInvocationsExclusiveScanNonUniformAMD(TN)", kNumbers, kAmd,
     amdScan(kAmdAddNonUniform, GroupOperation::ExclusiveScan)},
    {"TN swizzleInvocationsAMD(TN, const uint4)", kWords, kAmd, extended(kAmdBallot, 1).withEffects()},
    {"TN swizzleInvocationsMaskedAMD(TN, const uint3)", kWords, kAmd, extended(kAmdBallot, 2).withEffects()},
    {"TN writeInvocationAMD(TN, TN, uint)", kWords, kAmd, extended(kAmdBallot, 3).withEffects()},
    {"uint mbcntAMD(u64)", kWords, kAmd, extended(kAmdBallot, 4).withEffects()},
};

}  // namespace

constinit const FunctionTable kSubgroupFunctions = makeFunctionTable<kRows>();

}  // namespace spry

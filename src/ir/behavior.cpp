// What each opcode allows the optimizer to do.
#include "ir/behavior.h"

#include <array>

namespace spry::ir {
namespace {

using enum Behavior;

struct Row {
  Behavior behavior;
  Op first;
  Op last = first;
};

// A row covers every opcode numbered from its first to its last. A later row wins over an earlier one.
constexpr Row kRows[] = {
    {Cheap, Op::VectorExtractDynamic, Op::Transpose},
    {Cheap, Op::ConvertFToU, Op::QuantizeToF16},
    {Cheap, Op::Bitcast},
    {Cheap, Op::SNegate, Op::SMulExtended},
    {Cheap, Op::Any, Op::FUnordGreaterThanEqual},
    {Cheap, Op::ShiftRightLogical, Op::BitCount},
    // These are undefined for some operands, or cost more than a branch.
    {Pure, Op::VectorExtractDynamic, Op::VectorInsertDynamic},
    {Pure, Op::ConvertFToU, Op::ConvertFToS},
    {Pure, Op::UDiv, Op::FMod},
    {Pure, Op::MatrixTimesScalar, Op::OuterProduct},

    {Pure, Op::Undef},
    {Pure, Op::AccessChain, Op::PtrAccessChain},
    {Pure, Op::ArrayLength},
    {Pure, Op::ImageTexelPointer},
    {Pure, Op::ConvertPtrToU},
    {Pure, Op::ConvertUToPtr},
    {Pure, Op::CopyLogical},
    {Pure, Op::SDot, Op::SUDotAccSat},
    {Pure, Op::CompositeConstructReplicateEXT},
    {Pure, Op::CooperativeMatrixLengthKHR},
    {Pure, Op::CooperativeMatrixLengthNV},
    {Pure, Op::CreateTensorLayoutNV, Op::TensorViewSetStrideNV},
    {Pure, Op::TensorViewSetClipNV},
    {Pure, Op::TensorLayoutSetBlockSizeNV},
    {Pure, Op::ConvertUToAccelerationStructureKHR},
    {Pure, Op::UntypedAccessChainKHR},

    {Pure, Op::ImageSampleImplicitLod, Op::ImageDrefGather},
    {Pure, Op::Image, Op::ImageQuerySamples},
    {Pure, Op::ImageSparseSampleImplicitLod, Op::ImageSparseTexelsResident},
    {Convergent, Op::ImageSampleImplicitLod},
    {Convergent, Op::ImageSampleDrefImplicitLod},
    {Convergent, Op::ImageSampleProjImplicitLod},
    {Convergent, Op::ImageSampleProjDrefImplicitLod},
    {Convergent, Op::ImageSparseSampleImplicitLod},
    {Convergent, Op::ImageSparseSampleDrefImplicitLod},
    {Convergent, Op::ImageSparseSampleProjImplicitLod},
    {Convergent, Op::ImageSparseSampleProjDrefImplicitLod},
    // With a bias, a gather takes derivatives.
    {Convergent, Op::ImageGather},
    {Convergent, Op::ImageSparseGather},
    {Convergent, Op::ImageQueryLod},
    // It must be in the same block as its uses.
    {Convergent, Op::SampledImage},
    {Convergent, Op::DPdx, Op::FwidthCoarse},
    {Convergent, Op::GroupNonUniformElect, Op::GroupNonUniformQuadSwap},
    {Convergent, Op::GroupNonUniformQuadAllKHR, Op::GroupNonUniformQuadAnyKHR},
    {Convergent, Op::CooperativeMatrixMulAddKHR},
    {Convergent, Op::CooperativeMatrixMulAddNV},

    {Reads, Op::Variable},
    {Reads, Op::Phi},
    {Reads, Op::Load},
    {Reads, Op::ImageRead},
    {Reads, Op::ImageSparseRead},
    {Reads, Op::IsHelperInvocationEXT},
};

constexpr Behavior search(Op op) {
  Behavior behavior = Effect;
  for (const Row& row : kRows) {
    if (row.first <= op && op <= row.last) behavior = row.behavior;
  }
  return behavior;
}

constexpr auto kCoreBehaviors = [] {
  std::array<Behavior, ordinal(Op::PtrDiff)> behaviors{};
  for (std::size_t op = 0; op < behaviors.size(); ++op) behaviors[op] = search(static_cast<Op>(op));
  return behaviors;
}();

}  // namespace

Behavior behaviorOf(Op op) { return ordinal(op) < kCoreBehaviors.size() ? kCoreBehaviors[ordinal(op)] : search(op); }

Behavior behaviorOf(spv::Glsl instruction) {
  using spv::Glsl;
  if (instruction == Glsl::Modf || instruction == Glsl::Frexp) return Effect;
  return instruction >= Glsl::InterpolateAtCentroid && instruction <= Glsl::InterpolateAtOffset ? Convergent : Pure;
}

bool endsFunction(Op op) {
  constexpr Op kEndings[] = {Op::Return,
                             Op::ReturnValue,
                             Op::Unreachable,
                             Op::Kill,
                             Op::TerminateInvocation,
                             Op::IgnoreIntersectionKHR,
                             Op::TerminateRayKHR,
                             Op::EmitMeshTasksEXT,
                             Op::AbortKHR};
  return op >= Op::Kill && std::find(std::begin(kEndings), std::end(kEndings), op) != std::end(kEndings);
}

}  // namespace spry::ir

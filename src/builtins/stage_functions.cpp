// The built-in functions that involve other invocations, memory or the pipeline.
#include "builtins/function_tables.h"

namespace spry {
namespace {

using enum Extension;
using feature::kImages;
using spv::Capability;
using spv::Glsl;
using spv::Op;
using spv::Scope;

constexpr Gate kDerivatives = since(110, 300).orWith(OES_standard_derivatives).in(Stage::Fragment);
constexpr Gate kDerivativeControl = desktopSince(450).orWith(ARB_derivative_control).in(Stage::Fragment);
constexpr Gate kInterpolation = feature::kSampleInterpolation.in(Stage::Fragment);
constexpr Gate kGeometry = kAlways.in(Stage::Geometry);
constexpr Gate kStreams = desktopSince(400).orWith(ARB_gpu_shader5, NV_gpu_shader5).in(Stage::Geometry).lenient();
constexpr Gate kAtomics = feature::kStorageBlocks.orWith(ARB_compute_shader);
constexpr Gate kCounters = feature::kAtomicCounters.notVulkan();
constexpr Gate kCounterOperations = desktopSince(460).notVulkan();
constexpr Gate kMemoryBarriers = feature::kCompute.orWith(ARB_shader_image_load_store);
constexpr Gate kVote = desktopSince(460);

constexpr Lowering interpolate(Glsl how) { return std450(how).needs(Capability::InterpolationFunction); }
constexpr Lowering emit(Op op) { return lowering(Form::Emit, op).withEffects(); }

constexpr BuiltinFunction kRows[] = {
    {"TN dFdx(TN)", kSingleFloats, kDerivatives, core(Op::DPdx)},
    {"TN dFdy(TN)", kSingleFloats, kDerivatives, core(Op::DPdy)},
    {"TN fwidth(TN)", kSingleFloats, kDerivatives, core(Op::Fwidth)},
    {"TN dFdxFine(TN)", kSingleFloats, kDerivativeControl, core(Op::DPdxFine)},
    {"TN dFdyFine(TN)", kSingleFloats, kDerivativeControl, core(Op::DPdyFine)},
    {"TN fwidthFine(TN)", kSingleFloats, kDerivativeControl, core(Op::FwidthFine)},
    {"TN dFdxCoarse(TN)", kSingleFloats, kDerivativeControl, core(Op::DPdxCoarse)},
    {"TN dFdyCoarse(TN)", kSingleFloats, kDerivativeControl, core(Op::DPdyCoarse)},
    {"TN fwidthCoarse(TN)", kSingleFloats, kDerivativeControl, core(Op::FwidthCoarse)},
    {"TN interpolateAtCentroid(ref TN)", kSingleFloats, kInterpolation, interpolate(Glsl::InterpolateAtCentroid)},
    {"TN interpolateAtSample(ref TN, int)", kSingleFloats, kInterpolation, interpolate(Glsl::InterpolateAtSample)},
    {"TN interpolateAtOffset(ref TN, T2)", kSingleFloats, kInterpolation, interpolate(Glsl::InterpolateAtOffset)},

    {"float4 ftransform()", feature::kCompatibility.in(Stage::Vertex), {}},
    {"void EmitVertex()", kGeometry, emit(Op::EmitVertex)},
    {"void EndPrimitive()", kGeometry, emit(Op::EndPrimitive)},
    {"void EmitStreamVertex(const int)", kStreams, emit(Op::EmitStreamVertex)},
    {"void EndStreamPrimitive(const int)", kStreams, emit(Op::EndStreamPrimitive)},

    {"void barrier()", kAlways.in(Stage::TessControl), barrier(Scope::Workgroup, Scope::Invocation, 0)},
    {"void barrier()", kAlways.in(kWorkgroupStages), barrier(Scope::Workgroup, Scope::Workgroup, kSharedMemory)},
    {"void memoryBarrier()", kImages.orWith(ARB_compute_shader), memoryBarrier(Scope::Device, kAllMemory)},
    {"void memoryBarrierAtomicCounter()", kMemoryBarriers.notVulkan(), memoryBarrier(Scope::Device, kCounterMemory)},
    {"void memoryBarrierBuffer()", kMemoryBarriers, memoryBarrier(Scope::Device, kBufferMemory)},
    {"void memoryBarrierImage()", kMemoryBarriers, memoryBarrier(Scope::Device, kImageMemory)},
    {"void memoryBarrierShared()", kAlways.in(kWorkgroupStages), memoryBarrier(Scope::Device, kSharedMemory)},
    {"void groupMemoryBarrier()", kAlways.in(kWorkgroupStages), memoryBarrier(Scope::Workgroup, kAllMemory)},

    {"T atomicAdd(ref T, T)", kIntegers32, kAtomics, atomic(Op::AtomicIAdd)},
    {"T atomicMin(ref T, T)", kIntegers32, kAtomics, atomic(Op::AtomicFMinEXT, Op::AtomicSMin, Op::AtomicUMin)},
    {"T atomicMax(ref T, T)", kIntegers32, kAtomics, atomic(Op::AtomicFMaxEXT, Op::AtomicSMax, Op::AtomicUMax)},
    {"T atomicAnd(ref T, T)", kIntegers32, kAtomics, atomic(Op::AtomicAnd)},
    {"T atomicOr(ref T, T)", kIntegers32, kAtomics, atomic(Op::AtomicOr)},
    {"T atomicXor(ref T, T)", kIntegers32, kAtomics, atomic(Op::AtomicXor)},
    {"T atomicExchange(ref T, T)", kIntegers32, kAtomics, atomic(Op::AtomicExchange)},
    {"T atomicCompSwap(ref T, T, T)", kIntegers32, kAtomics, atomic(Op::AtomicCompareExchange)},

    {"uint atomicCounter(atomic_uint)", kCounters, counter(Op::AtomicLoad)},
    {"uint atomicCounterIncrement(atomic_uint)", kCounters, counter(Op::AtomicIIncrement)},
    {"uint atomicCounterDecrement(atomic_uint)", kCounters, counter(Op::AtomicIDecrement)},
    {"uint atomicCounterAdd(atomic_uint, uint)", kCounterOperations, counterOperation(Op::AtomicIAdd)},
    {"uint atomicCounterSubtract(atomic_uint, uint)", kCounterOperations, counterOperation(Op::AtomicISub)},
    {"uint atomicCounterMin(atomic_uint, uint)", kCounterOperations, counterOperation(Op::AtomicUMin)},
    {"uint atomicCounterMax(atomic_uint, uint)", kCounterOperations, counterOperation(Op::AtomicUMax)},
    {"uint atomicCounterAnd(atomic_uint, uint)", kCounterOperations, counterOperation(Op::AtomicAnd)},
    {"uint atomicCounterOr(atomic_uint, uint)", kCounterOperations, counterOperation(Op::AtomicOr)},
    {"uint atomicCounterXor(atomic_uint, uint)", kCounterOperations, counterOperation(Op::AtomicXor)},
    {"uint atomicCounterExchange(atomic_uint, uint)", kCounterOperations, counterOperation(Op::AtomicExchange)},
    {"uint atomicCounterCompSwap(atomic_uint, uint, uint)", kCounterOperations,
     counterOperation(Op::AtomicCompareExchange)},

    {"bool anyInvocation(bool)", kVote, core(Op::SubgroupAnyKHR).withEffects()},
    {"bool allInvocations(bool)", kVote, core(Op::SubgroupAllKHR).withEffects()},
    {"bool allInvocationsEqual(bool)", kVote, core(Op::SubgroupAllEqualKHR).withEffects()},
};

}  // namespace

constinit const FunctionTable kStageFunctions = makeFunctionTable<kRows>();

}  // namespace spry

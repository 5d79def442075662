// The atomic operations and barriers that extensions add.
#include "builtins/function_tables.h"

namespace spry {
namespace {

using enum Extension;
using spv::Capability;
using spv::Op;

using enum TextureFeature;
using feature::kMemoryModel;

constexpr Gate kAtomic64 = with(EXT_shader_atomic_int64, NV_shader_atomic_int64);
constexpr Gate kSplit = with(EXT_split_barrier).in(kWorkgroupStages | Stage::TessControl);
constexpr Gate kFloat2 = with(EXT_shader_atomic_float2);
constexpr Gate kFloat = with(EXT_shader_atomic_float, EXT_shader_atomic_float2);
constexpr Gate kCounters = with(ARB_shader_atomic_counter_ops).notVulkan();
constexpr ScalarSet kAtomicScalars = kIntegers32 | kIntegers64 | kFloats;

constexpr Lowering kAdd = atomic(Op::AtomicFAddEXT, Op::AtomicIAdd, Op::AtomicIAdd);
constexpr Lowering kMin = atomic(Op::AtomicFMinEXT, Op::AtomicSMin, Op::AtomicUMin);
constexpr Lowering kMax = atomic(Op::AtomicFMaxEXT, Op::AtomicSMax, Op::AtomicUMax);
constexpr Lowering onImage(Lowering how) {
  how.form = Form::ImageAtomic;
  return how;
}
constexpr Lowering scopedBarrier(Op op) { return lowering(Form::Barrier, op).withEffects(); }
constexpr Lowering splitBarrier(Op op, spv::MemorySemantics order) {
  const BarrierScopes scopes{spv::Scope::Workgroup, spv::Scope::Workgroup,
                             kSharedMemory | static_cast<std::uint32_t>(order)};
  return scopedBarrier(op).with(scopes.pack()).needs(Capability::SplitBarrierINTEL, "SPV_EXT_split_barrier");
}

constexpr BuiltinFunction kRows[] = {
    {"T atomicAdd(ref T, T)", kIntegers64, kAtomic64, kAdd},
    {"T atomicAdd(ref T, T, int, const int, const int)", kIntegers32 | kIntegers64, kMemoryModel, kAdd},
    {"T atomicAdd(ref T, T)", kFloats, kFloat, kAdd},
    {"T atomicAdd(ref T, T, int, const int, const int)", kFloats, kFloat, kAdd},
    {"half2 atomicAdd(ref half2, half2)", with(NV_shader_atomic_fp16_vector), kAdd},
    {"half4 atomicAdd(ref half4, half4)", with(NV_shader_atomic_fp16_vector), kAdd},
    {"T atomicMin(ref T, T)", kIntegers64, kAtomic64, kMin},
    {"T atomicMin(ref T, T, int, const int, const int)", kIntegers32 | kIntegers64, kMemoryModel, kMin},
    {"T atomicMin(ref T, T)", kFloats, kFloat2, kMin},
    {"T atomicMin(ref T, T, int, const int, const int)", kFloats, kFloat2, kMin},
    {"half2 atomicMin(ref half2, half2)", with(NV_shader_atomic_fp16_vector), kMin},
    {"half4 atomicMin(ref half4, half4)", with(NV_shader_atomic_fp16_vector), kMin},
    {"T atomicMax(ref T, T)", kIntegers64, kAtomic64, kMax},
    {"T atomicMax(ref T, T, int, const int, const int)", kIntegers32 | kIntegers64, kMemoryModel, kMax},
    {"T atomicMax(ref T, T)", kFloats, kFloat2, kMax},
    {"T atomicMax(ref T, T, int, const int, const int)", kFloats, kFloat2, kMax},
    {"half2 atomicMax(ref half2, half2)", with(NV_shader_atomic_fp16_vector), kMax},
    {"half4 atomicMax(ref half4, half4)", with(NV_shader_atomic_fp16_vector), kMax},
    {"T atomicAnd(ref T, T)", kIntegers64, kAtomic64, atomic(Op::AtomicAnd)},
    {"T atomicAnd(ref T, T, int, const int, const int)", kIntegers32 | kIntegers64, kMemoryModel,
     atomic(Op::AtomicAnd)},
    {"T atomicOr(ref T, T)", kIntegers64, kAtomic64, atomic(Op::AtomicOr)},
    {"T atomicOr(ref T, T, int, const int, const int)", kIntegers32 | kIntegers64, kMemoryModel, atomic(Op::AtomicOr)},
    {"T atomicXor(ref T, T)", kIntegers64, kAtomic64, atomic(Op::AtomicXor)},
    {"T atomicXor(ref T, T, int, const int, const int)", kIntegers32 | kIntegers64, kMemoryModel,
     atomic(Op::AtomicXor)},
    {"T atomicExchange(ref T, T)", kIntegers64, kAtomic64, atomic(Op::AtomicExchange)},
    {"T atomicExchange(ref T, T, int, const int, const int)", kIntegers32 | kIntegers64, kMemoryModel,
     atomic(Op::AtomicExchange)},
    {"T atomicExchange(ref T, T)", kFloats, kFloat, atomic(Op::AtomicExchange)},
    {"T atomicExchange(ref T, T, int, const int, const int)", kFloats, kFloat, atomic(Op::AtomicExchange)},
    {"half2 atomicExchange(ref half2, half2)", with(NV_shader_atomic_fp16_vector), atomic(Op::AtomicExchange)},
    {"half4 atomicExchange(ref half4, half4)", with(NV_shader_atomic_fp16_vector), atomic(Op::AtomicExchange)},
    {"T atomicCompSwap(ref T, T, T)", kIntegers64, kAtomic64, atomic(Op::AtomicCompareExchange)},
    {"T atomicCompSwap(ref T, T, T, int, const int, const int, const int, const int)", kIntegers32 | kIntegers64,
     kMemoryModel, atomic(Op::AtomicCompareExchange)},
    {"T atomicLoad(ref T, int, const int, const int)", kAtomicScalars, kMemoryModel, atomic(Op::AtomicLoad)},
    {"void atomicStore(ref T, T, int, const int, const int)", kAtomicScalars, kMemoryModel, atomic(Op::AtomicStore)},

    {"imageAtomicAdd", {Data, Scoped}, kMemoryModel, onImage(kAdd)},
    {"imageAtomicMin", {Data, Scoped}, kMemoryModel, onImage(kMin)},
    {"imageAtomicMax", {Data, Scoped}, kMemoryModel, onImage(kMax)},
    {"imageAtomicAnd", {Data, Scoped}, kMemoryModel, onImage(atomic(Op::AtomicAnd))},
    {"imageAtomicOr", {Data, Scoped}, kMemoryModel, onImage(atomic(Op::AtomicOr))},
    {"imageAtomicXor", {Data, Scoped}, kMemoryModel, onImage(atomic(Op::AtomicXor))},
    {"imageAtomicExchange", {Data, Scoped}, kMemoryModel, onImage(atomic(Op::AtomicExchange))},
    {"imageAtomicStore", {Data, Scoped}, kMemoryModel, onImage(atomic(Op::AtomicStore))},
    {"imageAtomicCompSwap", {Comparator, Data, Scoped}, kMemoryModel, onImage(atomic(Op::AtomicCompareExchange))},
    {"imageAtomicLoad", Scoped, kMemoryModel, onImage(atomic(Op::AtomicLoad))},

    {"void controlBarrierArrive()", kSplit, splitBarrier(Op::ControlBarrierArriveINTEL, spv::MemorySemantics::Release)},
    {"void controlBarrierArrive(const int, const int, const int, const int)", kSplit,
     scopedBarrier(Op::ControlBarrierArriveINTEL).needs(Capability::SplitBarrierINTEL, "SPV_EXT_split_barrier")},
    {"void controlBarrierWait()", kSplit, splitBarrier(Op::ControlBarrierWaitINTEL, spv::MemorySemantics::Acquire)},
    {"void controlBarrierWait(const int, const int, const int, const int)", kSplit,
     scopedBarrier(Op::ControlBarrierWaitINTEL).needs(Capability::SplitBarrierINTEL, "SPV_EXT_split_barrier")},
    {"void controlBarrier(const int, const int, const int, const int)", kMemoryModel,
     scopedBarrier(Op::ControlBarrier)},
    {"void memoryBarrier(const int, const int, const int)", kMemoryModel, scopedBarrier(Op::MemoryBarrier)},

    {"uint atomicCounterAddARB(atomic_uint, uint)", kCounters, counterOperation(Op::AtomicIAdd)},
    {"uint atomicCounterSubtractARB(atomic_uint, uint)", kCounters, counterOperation(Op::AtomicISub)},
    {"uint atomicCounterMinARB(atomic_uint, uint)", kCounters, counterOperation(Op::AtomicUMin)},
    {"uint atomicCounterMaxARB(atomic_uint, uint)", kCounters, counterOperation(Op::AtomicUMax)},
    {"uint atomicCounterAndARB(atomic_uint, uint)", kCounters, counterOperation(Op::AtomicAnd)},
    {"uint atomicCounterOrARB(atomic_uint, uint)", kCounters, counterOperation(Op::AtomicOr)},
    {"uint atomicCounterXorARB(atomic_uint, uint)", kCounters, counterOperation(Op::AtomicXor)},
    {"uint atomicCounterExchangeARB(atomic_uint, uint)", kCounters, counterOperation(Op::AtomicExchange)},
    {"uint atomicCounterCompSwapARB(atomic_uint, uint, uint)", kCounters, counterOperation(Op::AtomicCompareExchange)},
};

}  // namespace

constinit const FunctionTable kMemoryFunctions = makeFunctionTable<kRows>();

}  // namespace spry

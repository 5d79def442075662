// What the files that hold rows of built-in functions share.
#pragma once

#include "builtins/function.h"
#include "target/features.h"

namespace spry {

struct FunctionTable {
  std::span<const BuiltinFunction> rows;
  void (*find)(Name name, std::vector<const BuiltinFunction*>& found);
};

template <const auto& Rows>
constexpr FunctionTable makeFunctionTable() {
  return {Rows, [](Name name, std::vector<const BuiltinFunction*>& found) {
            static constexpr TableIndex kIndex(Rows);
            kIndex.forEach(name.text(), name.hash(), [&](const BuiltinFunction& row) { found.push_back(&row); });
          }};
}

extern const FunctionTable kMathFunctions;
extern const FunctionTable kTextureFunctions;
extern const FunctionTable kStageFunctions;
extern const FunctionTable kSubgroupFunctions;
extern const FunctionTable kRayFunctions;
extern const FunctionTable kSizedFunctions;
extern const FunctionTable kMemoryFunctions;
extern const FunctionTable kPipelineFunctions;
extern const FunctionTable kCooperativeFunctions;

// What T may stand for. A type that the shader cannot do arithmetic on is left out when a call is matched.
inline constexpr ScalarSet kSingleFloats{Scalar::Float, Scalar::Half};
inline constexpr ScalarSet kFloats = kSingleFloats | Scalar::Double;
inline constexpr ScalarSet kSignedIntegers{Scalar::Int, Scalar::Int8, Scalar::Int16, Scalar::Int64};
inline constexpr ScalarSet kUnsignedIntegers{Scalar::Uint, Scalar::Uint8, Scalar::Uint16, Scalar::Uint64};
inline constexpr ScalarSet kIntegers = kSignedIntegers | kUnsignedIntegers;
inline constexpr ScalarSet kIntegers32{Scalar::Int, Scalar::Uint};
inline constexpr ScalarSet kIntegers64{Scalar::Int64, Scalar::Uint64};
inline constexpr ScalarSet kNumbers = kFloats | kIntegers;

inline constexpr std::uint32_t kBufferMemory = static_cast<std::uint32_t>(spv::MemorySemantics::UniformMemory);
inline constexpr std::uint32_t kSharedMemory = static_cast<std::uint32_t>(spv::MemorySemantics::WorkgroupMemory);
inline constexpr std::uint32_t kCounterMemory = static_cast<std::uint32_t>(spv::MemorySemantics::AtomicCounterMemory);
inline constexpr std::uint32_t kImageMemory = static_cast<std::uint32_t>(spv::MemorySemantics::ImageMemory);
inline constexpr std::uint32_t kAllMemory = kBufferMemory | kSharedMemory | kCounterMemory | kImageMemory;

constexpr Lowering barrier(spv::Scope execution, spv::Scope memory, std::uint32_t memoryKinds) {
  const std::uint32_t order = memoryKinds == 0 ? 0 : static_cast<std::uint32_t>(spv::MemorySemantics::AcquireRelease);
  return lowering(Form::Barrier, spv::Op::Nop)
      .with(BarrierScopes{execution, memory, memoryKinds | order}.pack())
      .withEffects();
}
constexpr Lowering memoryBarrier(spv::Scope memory, std::uint32_t kinds) {
  return barrier(spv::Scope::None, memory, kinds);
}
constexpr Lowering atomic(spv::Op op) { return lowering(Form::Atomic, op).withEffects(); }
constexpr Lowering atomic(spv::Op forFloat, spv::Op forSigned, spv::Op forUnsigned) {
  return lowering(Form::Atomic, forFloat, forSigned, forUnsigned, spv::Op::Nop).withEffects();
}
constexpr Lowering counter(spv::Op op) { return lowering(Form::AtomicCounter, op).withEffects(); }
constexpr Lowering counterOperation(spv::Op op) { return counter(op).needs(spv::Capability::AtomicStorageOps); }

}  // namespace spry

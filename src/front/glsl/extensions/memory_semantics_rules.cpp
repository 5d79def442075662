#include "front/glsl/extensions/memory_semantics_rules.h"

#include <algorithm>

namespace spry::glsl {
namespace {

using spv::MemorySemantics;
using spv::Scope;

template <class... Bits>
constexpr std::uint64_t mask(Bits... bits) {
  return (static_cast<std::uint64_t>(bits) | ...);
}

constexpr std::uint64_t kAcquiring = mask(MemorySemantics::Acquire, MemorySemantics::AcquireRelease);
constexpr std::uint64_t kReleasing = mask(MemorySemantics::Release, MemorySemantics::AcquireRelease);
constexpr std::uint64_t kOrders = kAcquiring | kReleasing;
constexpr std::uint64_t kMakeAvailable = mask(MemorySemantics::MakeAvailable);
constexpr std::uint64_t kMakeVisible = mask(MemorySemantics::MakeVisible);
constexpr std::uint64_t kVolatile = mask(MemorySemantics::Volatile);
constexpr std::uint64_t kStorageClasses = mask(MemorySemantics::UniformMemory, MemorySemantics::WorkgroupMemory,
                                               MemorySemantics::ImageMemory, MemorySemantics::OutputMemory);

/// A pair of arguments.
struct Ordering {
  std::uint64_t storage;
  std::uint64_t semantics;

  bool has(std::uint64_t any) const { return (semantics & any) != 0; }
};

struct Operation {
  bool mayAcquire = true;
  bool mayRelease = true;
  bool isBarrier = false;
  bool mustOrder = false;
};

constexpr std::pair<std::string_view, Operation> kBarriers[] = {
    {"memoryBarrier", {.isBarrier = true, .mustOrder = true}},
    {"controlBarrier", {.isBarrier = true}},
    {"controlBarrierArrive", {.mayAcquire = false, .isBarrier = true}},
    {"controlBarrierWait", {.mayRelease = false, .isBarrier = true}},
};

// Nothing for a call that takes no semantics.
std::optional<Operation> operationOf(const Expr* call) {
  const BuiltinFunction& row = *call->builtin;
  const Lowering& how = row.lowering;
  if (!how.hasEffects || call->operandCount < 3) return std::nullopt;
  if ((how.form == Form::Atomic && call->operandCount > 3) ||
      (how.form == Form::ImageAtomic && row.textureUse().has(TextureFeature::Scoped))) {
    return Operation{!how.is(spv::Op::AtomicStore), !how.is(spv::Op::AtomicLoad)};
  }
  for (const auto& [name, operation] : kBarriers) {
    if (name == row.name) return operation;
  }
  return std::nullopt;
}

Ordering orderingOf(std::span<Expr* const> pair) { return {pair[0]->values->bits, pair[1]->values->bits}; }

bool needsVulkanMemoryModel(Ordering ordering) {
  return ordering.has(kMakeAvailable | kMakeVisible | kVolatile) ||
         (ordering.storage & mask(MemorySemantics::OutputMemory)) != 0;
}

// `Scope::None` unless it is a constant that names a scope.
Scope checkScope(Context& context, const Expr* argument, Subject at) {
  if (!argument->isConstant()) return Scope::None;
  const std::uint64_t value = argument->values->bits;
  if (value < mask(Scope::Device) || value > mask(Scope::ShaderCallKHR)) {
    context.report(at, Problem::UnknownScope);
    return Scope::None;
  }
  if (value == mask(Scope::QueueFamily)) context.language.pragmas |= Pragma::UseVulkanMemoryModel;
  return static_cast<Scope>(value);
}

void checkExecutionScope(Context& context, const Expr* argument, Subject at) {
  const Scope scope = checkScope(context, argument, at);
  if (scope != Scope::None && scope != Scope::Workgroup && scope != Scope::Subgroup)
    context.invalidForVulkan(at, Problem::VulkanExecutionScope);
}

// Each of these returns null if all is well.

std::optional<Problem> faultOf(Ordering ordering, Operation operation) {
  if (ordering.has(~(kOrders | kMakeAvailable | kMakeVisible | kVolatile))) return Problem::UnknownSemantics;
  if ((ordering.storage & ~kStorageClasses) != 0) return Problem::UnknownStorageSemantics;
  if (std::popcount(ordering.semantics & kOrders) > 1) return Problem::SeveralOrders;
  if (ordering.has(kAcquiring) && !operation.mayAcquire) return Problem::CannotAcquire;
  if (ordering.has(kReleasing) && !operation.mayRelease) return Problem::CannotRelease;
  if (!ordering.has(kOrders) && operation.mustOrder) return Problem::BarrierWithoutOrder;
  if (ordering.has(kOrders) && ordering.storage == 0) return Problem::OrderWithoutStorage;
  if (!ordering.has(kOrders) && ordering.storage != 0) return Problem::StorageWithoutOrder;
  if (ordering.has(kMakeAvailable) && !ordering.has(kReleasing)) return Problem::AvailableWithoutRelease;
  if (ordering.has(kMakeVisible) && !ordering.has(kAcquiring)) return Problem::VisibleWithoutAcquire;
  if (ordering.has(kVolatile) && operation.isBarrier) return Problem::VolatileBarrier;
  return {};
}

std::optional<Problem> faultOfExchange(Ordering equal, Ordering unequal) {
  if (unequal.has(kReleasing)) return Problem::UnequalReleases;
  if (const auto fault = faultOf(unequal, {})) return fault;
  const bool isStronger = (unequal.has(kAcquiring) && !equal.has(kAcquiring)) ||
                          (unequal.has(kMakeVisible) && !equal.has(kMakeVisible)) ||
                          (unequal.storage & ~equal.storage) != 0;
  if (isStronger) return Problem::UnequalIsStronger;
  if (equal.has(kVolatile) != unequal.has(kVolatile)) return Problem::VolatileOnOneSide;
  return {};
}

}  // namespace

void checkMemorySemantics(Context& context, const Expr* call, Subject at) {
  const std::optional<Operation> operation = operationOf(call);
  if (!operation) return;
  const bool isExchange = call->builtin->lowering.is(spv::Op::AtomicCompareExchange);
  const std::span<Expr* const> given = call->operands().last(isExchange ? 4 : 2);
  const auto open =
      std::find_if(given.begin(), given.end(), [](const Expr* argument) { return !argument->isConstant(); });
  // A signature asks for constants by itself, but lets specialization constants through.
  if (open != given.end() && !(*open)->isConstantOrSpecialized() && call->builtin->signature.count > 0) return;
  if (open != given.end()) return context.report(at, Problem::SemanticsNotConstant);
  const Expr* scope = call->operand(call->operandCount - given.size() - 1);
  if (!scope->isConstantOrSpecialized() &&
      !call->builtin->signature.parameters[call->operandCount - given.size() - 1].mustBeConstant)
    return context.report(at, Problem::ScopeNotConstant);
  const Ordering first = orderingOf(given);
  if (operation->isBarrier && call->operandCount == 4) checkExecutionScope(context, call->operand(), at);
  if (checkScope(context, scope, at) == Scope::Invocation && first.has(kOrders))
    context.invalidForVulkan(at, Problem::VulkanInvocationScope);
  if (needsVulkanMemoryModel(first)) context.language.pragmas |= Pragma::UseVulkanMemoryModel;
  std::optional<Problem> fault = faultOf(first, *operation);
  if (!fault && isExchange) fault = faultOfExchange(first, orderingOf(given.last(2)));
  if (fault) context.report(at, *fault);
}

}  // namespace spry::glsl

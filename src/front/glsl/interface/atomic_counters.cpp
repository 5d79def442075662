#include "front/glsl/interface/atomic_counters.h"

#include "front/glsl/interface/claims.h"
#include "front/glsl/specifiers.h"
#include "spry/options.h"
#include "tree/io_layout.h"

namespace spry::glsl {
namespace {

// Null if there is no such binding.
std::uint32_t* nextOffsetOf(Context& context, std::uint32_t binding, Subject at) {
  if (binding >= static_cast<std::uint32_t>(context.limits.maxAtomicCounterBindings)) {
    if (binding != kBadLayoutNumber) context.report(at, Problem::CounterBindingOverLimit);
    return nullptr;
  }
  if (binding >= context.slots.atomicOffsets.size()) context.slots.atomicOffsets.resize(binding + 1);
  return &context.slots.atomicOffsets[binding];
}

void checkAlignment(Context& context, std::uint32_t offset, Subject at) {
  if (offset % 4 != 0 && offset != kBadLayoutNumber) context.report(at, Problem::CounterOffsetMisaligned);
}

}  // namespace

void placeCounter(Context& context, Variable& counter, Subject at) {
  NumberMap<Layout>& layout = counter.qualifiers.layout;
  // The relaxed Vulkan rules put counters in buffer blocks, which have none of the limits below.
  if (context.language.isVulkan()) return checkAlignment(context, layout[Layout::Offset], at);
  if (!layout.has(Layout::Binding)) {
    if (!context.options.bindings.autoBindings) context.report(at, Problem::CounterNeedsBinding);
    return;
  }
  std::uint32_t* next = nextOffsetOf(context, layout[Layout::Binding], at);
  if (!next) return;
  const std::uint32_t offset = layout.valueOr(Layout::Offset, *next);
  checkAlignment(context, offset, at);
  if (counter.type->has(Trait::UnsizedArray)) context.report(at, Problem::UnsizedCounters);
  const std::uint64_t size = std::uint64_t{4} * flattenedLength(counter.type);
  const auto most = static_cast<std::uint64_t>(context.limits.maxAtomicCounterBufferSize);
  if (offset != kBadLayoutNumber && offset + size > most) {
    context.language.makesSpirv() ? context.invalid(Invalidity::ForPipeline, at, Problem::CountersOverLimit, most)
                                  : context.report(at, Problem::CountersOverLimit, most);
  }
  layout.set(Layout::Offset, offset);
  *next = static_cast<std::uint32_t>(offset + size);
  claim(context, {Claim::Space::AtomicOffset, layout[Layout::Binding], offset, size, 1, &counter}, at);
}

void setNextCounterOffset(Context& context, const NumberMap<Layout>& layout, Subject at) {
  if (std::uint32_t* next = nextOffsetOf(context, layout[Layout::Binding], at))
    *next = layout.valueOr(Layout::Offset, *next);
}

}  // namespace spry::glsl

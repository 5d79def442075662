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
    if (binding != kBadLayoutNumber)
      context.error(at, "over-limit", "the binding must be less than gl_MaxAtomicCounterBindings");
    return nullptr;
  }
  if (binding >= context.atomicOffsets.size()) context.atomicOffsets.resize(binding + 1);
  return &context.atomicOffsets[binding];
}

void checkAlignment(Context& context, std::uint32_t offset, Subject at) {
  if (offset % 4 != 0 && offset != kBadLayoutNumber)
    context.error(at, "layout-offset", "the offset of an atomic counter must be a multiple of 4");
}

}  // namespace

void placeCounter(Context& context, Variable& counter, Subject at) {
  NumberMap<Layout>& layout = counter.qualifiers.layout;
  // The relaxed Vulkan rules put counters in buffer blocks, which have none of the limits below.
  if (context.language.isVulkan()) return checkAlignment(context, layout[Layout::Offset], at);
  if (!layout.has(Layout::Binding)) {
    if (!context.options.bindings.autoBindings)
      context.error(at, "needs-binding", "an atomic counter needs layout(binding = N)");
    return;
  }
  std::uint32_t* next = nextOffsetOf(context, layout[Layout::Binding], at);
  if (!next) return;
  const std::uint32_t offset = layout.valueOr(Layout::Offset, *next);
  checkAlignment(context, offset, at);
  if (counter.type->has(Trait::UnsizedArray))
    context.error(at, "unsized-array", "an array of atomic counters needs a size");
  const std::uint64_t size = std::uint64_t{4} * flattenedLength(counter.type);
  const auto most = static_cast<std::uint64_t>(context.limits.maxAtomicCounterBufferSize);
  if (offset != kBadLayoutNumber && offset + size > most) {
    constexpr const char* kMessage =
        "the counters of one binding must fit in gl_MaxAtomicCounterBufferSize, which is {}";
    context.language.makesSpirv() ? context.invalid(Invalidity::ForPipeline, at, "over-limit", kMessage, most)
                                  : context.relaxableError(at, "over-limit", kMessage, most);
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

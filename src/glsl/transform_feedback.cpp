#include "glsl/transform_feedback.h"

#include <algorithm>

#include "glsl/claims.h"
#include "glsl/specifiers.h"
#include "spry/resource_limits.h"
#include "tree/io_layout.h"

namespace spry::glsl {

void claimXfb(Context& context, const Declaration& owner, Subject at) {
  const NumberMap<Layout>& layout = owner.qualifiers.layout;
  const Extent extent = measureXfb(owner.type);
  if (layout[Layout::XfbOffset] == kBadLayoutNumber) return;
  if (layout[Layout::XfbOffset] % extent.alignment != 0) {
    context.error(at, "layout-offset", "the xfb_offset of '{}' must be a multiple of {}", owner.type, extent.alignment);
  }
  if (owner.type->isUnsizedArray()) context.error(at, "unsized-array", "an array that is captured needs a size");
  claim(context,
        {Claim::Space::XfbOffset, layout[Layout::XfbBuffer], layout[Layout::XfbOffset], extent.size, 1, &owner}, at);
}

void checkXfbBuffer(Context& context, const Qualifiers& qualifiers, Subject at,
                    std::optional<std::uint32_t> blockBuffer) {
  if (!qualifiers.layout.has(kXfbKeys) || qualifiers.storage != Storage::Output) return;
  context.unit.modes.set(Mode::Xfb, static_cast<std::uint32_t>(spv::ExecutionMode::Xfb));
  const std::uint32_t buffer = blockBuffer.value_or(
      qualifiers.layout.valueOr(Layout::XfbBuffer, context.defaults.output.layout[Layout::XfbBuffer]));
  if (buffer >= static_cast<std::uint32_t>(context.limits.maxTransformFeedbackBuffers)) {
    if (buffer != kBadLayoutNumber && !blockBuffer && qualifiers.layout.has(Layout::XfbBuffer))
      context.error(at, "over-limit", "xfb_buffer must be less than gl_MaxTransformFeedbackBuffers");
    return;
  }
  const std::uint32_t stride = qualifiers.layout.valueOr(Layout::XfbStride, kBadLayoutNumber);
  if (stride == kBadLayoutNumber) return;
  if (stride / 4 > static_cast<std::uint32_t>(context.limits.maxTransformFeedbackInterleavedComponents)) {
    context.error(at, "over-limit", "xfb_stride can be at most 4 times gl_MaxTransformFeedbackInterleavedComponents");
  }
  auto& strides = context.unit.xfbStrides;
  if (buffer >= strides.size()) strides.resize(buffer + 1);
  if (strides[buffer].value_or(stride) != stride)
    context.error(at, "conflicting-layout", "buffer {} already has the stride {}", buffer, strides[buffer].value_or(0));
  strides[buffer] = stride;
}

void placeXfbMembers(Context& context, Record& block) {
  NumberMap<Layout>& own = block.qualifiers.layout;
  const std::uint32_t buffer = own.valueOr(Layout::XfbBuffer, context.defaults.output.layout[Layout::XfbBuffer]);
  checkXfbBuffer(context, block.qualifiers, {block.location, block.name.text()});
  std::uint64_t next = own[Layout::XfbOffset];
  const auto isWide = [](const Member& member) { return measureXfb(member.type).alignment == 8; };
  // A wide first member makes the same complaint by itself.
  if (next % 8 != 0 && next != kBadLayoutNumber && std::any_of(block.members.begin(), block.members.end(), isWide) &&
      !isWide(block.members.front())) {
    context.breach({block.location, block.name.text()}, "layout-offset",
                   "the block holds 64-bit values, so its xfb_offset must be a multiple of 8");
  }
  for (Member& member : block.members) {
    NumberMap<Layout>& layout = member.qualifiers.layout;
    if (!layout.has({Layout::XfbOffset, Layout::XfbStride}) && !own.has(Layout::XfbOffset)) continue;
    checkXfbBuffer(context, member.qualifiers, member.subject(), buffer);
    layout.set(Layout::XfbBuffer, buffer);
    const Extent extent = measureXfb(member.type);
    const bool isFirst = &member == &block.members.front();
    if (own.has(Layout::XfbOffset))
      layout.set(Layout::XfbOffset,
                 layout.valueOr(Layout::XfbOffset,
                                static_cast<std::uint32_t>(isFirst ? next : roundUp(next, extent.alignment))));
    if (layout.has(Layout::XfbOffset)) claimXfb(context, member, member.subject());
    next = layout[Layout::XfbOffset] + extent.size;
  }
  own.set(Layout::XfbBuffer, buffer);
  own.erase(Layout::XfbOffset);
}

}  // namespace spry::glsl

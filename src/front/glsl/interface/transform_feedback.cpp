#include "front/glsl/interface/transform_feedback.h"

#include <algorithm>

#include "front/glsl/interface/claims.h"
#include "front/glsl/specifiers.h"
#include "spry/resource_limits.h"
#include "tree/io_layout.h"

namespace spry::glsl {
namespace {

// How many buffers the block's captured members go to; 1 after an error.
std::uint32_t countBuffers(Context& context, const Record& block, const Type* instance, std::uint32_t first) {
  const auto isCaptured = [](const Member& member) { return member.qualifiers.layout.has(Layout::XfbOffset); };
  if (instance->isArray() && isPerVertexArray(block.qualifiers, context.stage())) instance = instance->element;
  if (!instance->isArray() ||
      (!block.qualifiers.layout.has(Layout::XfbOffset) && std::ranges::none_of(block.members, isCaptured)))
    return 1;
  const Subject at{block.location, block.name.text()};
  const std::uint32_t count = flattenedLength(instance);
  const std::int64_t limit = context.limits.maxTransformFeedbackBuffers;
  if (instance->isUnsizedArray()) {
    context.report(at, Problem::UnsizedCapture);
  } else if (std::int64_t{first} + count <= limit) {
    return count;
  } else if (first < limit) {
    context.report(at, Problem::XfbArrayOverLimit, first + count, limit);
  }
  return 1;
}

}  // namespace

void claimXfb(Context& context, const Declaration& owner, Subject at, std::uint32_t bufferCount) {
  const NumberMap<Layout>& layout = owner.qualifiers.layout;
  const Extent extent = measureXfb(owner.type);
  if (layout[Layout::XfbOffset] == kBadLayoutNumber) return;
  if (layout[Layout::XfbOffset] % extent.alignment != 0) {
    context.report(at, Problem::XfbOffsetMisaligned, owner.type, extent.alignment);
  }
  if (owner.type->isUnsizedArray()) context.report(at, Problem::UnsizedCapture);
  Claim wanted{Claim::Space::XfbOffset, layout[Layout::XfbBuffer], layout[Layout::XfbOffset], extent.size, 1, &owner};
  for (std::uint32_t i = 0; i < bufferCount && claim(context, wanted, at); ++i) ++wanted.group;
}

void checkXfbBuffer(Context& context, const Qualifiers& qualifiers, Subject at,
                    std::optional<std::uint32_t> blockBuffer) {
  if (!qualifiers.layout.has(kXfbKeys) || qualifiers.storage != Storage::Output) return;
  context.entry().modes.set(Mode::Xfb, static_cast<std::uint32_t>(spv::ExecutionMode::Xfb));
  const std::uint32_t buffer = blockBuffer.value_or(
      qualifiers.layout.valueOr(Layout::XfbBuffer, context.defaults.output.layout[Layout::XfbBuffer]));
  if (buffer >= static_cast<std::uint32_t>(context.limits.maxTransformFeedbackBuffers)) {
    if (buffer != kBadLayoutNumber && !blockBuffer && qualifiers.layout.has(Layout::XfbBuffer))
      context.report(at, Problem::XfbBufferOverLimit);
    return;
  }
  const std::uint32_t stride = qualifiers.layout.valueOr(Layout::XfbStride, kBadLayoutNumber);
  if (stride == kBadLayoutNumber) return;
  if (stride / 4 > static_cast<std::uint32_t>(context.limits.maxTransformFeedbackInterleavedComponents)) {
    context.report(at, Problem::XfbStrideOverLimit);
  }
  auto& strides = context.entry().xfbStrides;
  if (buffer >= strides.size()) strides.resize(buffer + 1);
  if (strides[buffer].value_or(stride) != stride)
    context.report(at, Problem::XfbStrideAlreadySet, buffer, strides[buffer].value_or(0));
  strides[buffer] = stride;
}

void placeXfbMembers(Context& context, Record& block, const Type* instance) {
  NumberMap<Layout>& own = block.qualifiers.layout;
  const std::uint32_t buffer = own.valueOr(Layout::XfbBuffer, context.defaults.output.layout[Layout::XfbBuffer]);
  checkXfbBuffer(context, block.qualifiers, {block.location, block.name.text()});
  const std::uint32_t bufferCount = instance ? countBuffers(context, block, instance, buffer) : 1;
  for (std::uint32_t i = 1; i < bufferCount; ++i)
    checkXfbBuffer(context, block.qualifiers, {block.location, block.name.text()}, buffer + i);
  std::uint64_t next = own[Layout::XfbOffset];
  const auto isWide = [](const Member& member) { return measureXfb(member.type).alignment == 8; };
  // A wide first member makes the same complaint by itself.
  if (next % 8 != 0 && next != kBadLayoutNumber && std::any_of(block.members.begin(), block.members.end(), isWide) &&
      !isWide(block.members.front())) {
    context.report({block.location, block.name.text()}, Problem::XfbBlockOffsetMisaligned);
  }
  for (Member& member : block.members) {
    NumberMap<Layout>& layout = member.qualifiers.layout;
    if (!layout.has({Layout::XfbOffset, Layout::XfbStride}) && !own.has(Layout::XfbOffset)) continue;
    for (std::uint32_t i = 0; i < bufferCount; ++i)
      checkXfbBuffer(context, member.qualifiers, member.subject(), buffer + i);
    layout.set(Layout::XfbBuffer, buffer);
    const Extent extent = measureXfb(member.type);
    const bool isFirst = &member == &block.members.front();
    if (own.has(Layout::XfbOffset))
      layout.set(Layout::XfbOffset,
                 layout.valueOr(Layout::XfbOffset,
                                static_cast<std::uint32_t>(isFirst ? next : roundUp(next, extent.alignment))));
    if (layout.has(Layout::XfbOffset)) claimXfb(context, member, member.subject(), bufferCount);
    next = layout[Layout::XfbOffset] + extent.size;
  }
  own.set(Layout::XfbBuffer, buffer);
  own.erase(Layout::XfbOffset);
}

}  // namespace spry::glsl

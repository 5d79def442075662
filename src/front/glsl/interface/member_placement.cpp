#include "front/glsl/interface/member_placement.h"

#include <algorithm>

#include "base/slots.h"
#include "front/glsl/interface/claims.h"
#include "front/glsl/specifiers.h"
#include "tree/io_layout.h"

namespace spry::glsl {
namespace {

// The bytes that a member takes.
struct Span {
  const Member* member;
  std::uint64_t start;
  std::uint64_t end;
  std::uint32_t alignment;
};

void checkPlacingQualifiers(Context& context, Member& member, Packing packing) {
  NumberMap<Layout>& given = member.qualifiers.layout;
  if (given.has({Layout::Offset, Layout::Align}) && (packing == Packing::Shared || packing == Packing::Packed))
    context.report(member.subject(), Problem::OffsetNeedsPortableLayout);
  if (given.has(Layout::Align) && !std::has_single_bit(given[Layout::Align])) {
    if (given[Layout::Align] != kBadLayoutNumber) context.report(member.subject(), Problem::AlignNotPower);
    given.erase(Layout::Align);
  }
  if (given[Layout::Offset] == kBadLayoutNumber) given.erase(Layout::Offset);
}

std::uint32_t alignmentOfDataIn(const Type* type, MemoryLayout layout) {
  const Type* base = type->innermost();
  if (!base->has(Trait::Opaque)) return measure(base, layout).alignment;
  std::uint32_t largest = 1;
  for (const Member& member : base->isStruct() ? base->record->members : std::span<Member>())
    largest = std::max(largest, alignmentOfDataIn(member.type, layout));
  return largest;
}

// Only the device knows how large a descriptor in a heap is. So a descriptor counts as one byte, and what is placed
// after it is left out, up to the next explicit offset.
std::vector<Span> findSpans(const Record& block, MemoryLayout layout) {
  const std::vector<std::uint64_t> offsets = memberOffsets(block, layout);
  std::vector<Span> spans;
  spans.reserve(offsets.size());
  bool isAfterDescriptor = false;
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    const Member& member = block.members[i];
    const NumberMap<Layout>& given = member.qualifiers.layout;
    isAfterDescriptor &= !given.has(Layout::Offset);
    if (block.qualifiers.isHeapBlock() && member.type->has(Trait::Opaque)) {
      const std::uint64_t start = given[Layout::Offset];
      if (i == 0 || given.has(Layout::Offset))
        spans.push_back({&member, start, start + 1, alignmentOfDataIn(member.type, layout)});
      isAfterDescriptor = true;
    } else if (!isAfterDescriptor) {
      const Extent extent = measure(member.type, layout.of(member.qualifiers));
      const bool isLoose = takesHlslOffset(block.qualifiers, layout, member.type);
      spans.push_back(
          {&member, offsets[i], offsets[i] + extent.size, isLoose ? bytesOf(member.type->scalar) : extent.alignment});
    }
  }
  return spans;
}

}  // namespace

void checkOffsets(Context& context, Record& block) {
  const MemoryLayout layout = layoutOf(block.qualifiers);
  for (Member& member : block.members) checkPlacingQualifiers(context, member, layout.packing);
  std::vector<Span> spans = findSpans(block, layout);
  // For SPIR-V the members may come in any order.
  const auto isApart = [&](const Span& span, std::uint64_t start, std::uint64_t end) {
    return span.start >= end || (context.language.makesSpirv() && span.end <= start);
  };
  const auto hasOffset = [](const Member& member) { return member.qualifiers.layout.has(Layout::Offset); };
  const bool mayOverlap = std::ranges::any_of(block.members, hasOffset);
  Slots taken;

  for (auto span = spans.begin(); span != spans.end(); ++span) {
    const Member& member = *span->member;
    if (span->end >> 32 != 0) return context.report(member.subject(), Problem::BlockTooLarge);
    // An array whose length comes from the buffer has all the rest of it.
    if (&member == &block.members.back() && member.type->isUnsizedArray() && block.qualifiers.isUniformOrBuffer())
      span->end = UINT64_MAX;
    if (member.qualifiers.layout[Layout::Offset] % span->alignment != 0) {
      context.report(member.subject(), Problem::OffsetMisaligned, member.type, span->alignment);
    }
    if (!mayOverlap) continue;
    const auto meets = [&](const Span& earlier) { return !isApart(*span, earlier.start, earlier.end); };
    const bool mayMeetOne =
        !taken.areFree(span->start, (context.language.makesSpirv() ? span->end : UINT64_MAX) - span->start);
    if (const auto met = mayMeetOne ? std::find_if(spans.begin(), span, meets) : span; met != span) {
      context.report(member.subject(), Problem::OffsetOverlaps, span->start, met->member->name);
    }
    taken.take(span->start, span->end - span->start);
  }
}

void placeMemberLocations(Context& context, Record& block, const Type* instance, Subject at) {
  const auto isLocated = [](const Member& member) { return member.qualifiers.layout.has(Layout::Location); };
  NumberMap<Layout>& own = block.qualifiers.layout;
  if (std::none_of(block.members.begin(), block.members.end(), isLocated)) return;
  if (!own.has(Layout::Location) && !std::all_of(block.members.begin(), block.members.end(), isLocated)) {
    context.report(at, Problem::BlockNeedsLocation);
  }
  if (instance->isArray() && (instance->element->isArray() || !isPerVertexArray(block.qualifiers, context.stage()))) {
    context.report(at, Problem::LocationInBlockArray);
  }
  std::uint32_t next = own[Layout::Location];
  own.erase(Layout::Location);
  for (Member& member : block.members) {
    next = member.qualifiers.layout.valueOr(Layout::Location, next);
    member.qualifiers.layout.set(Layout::Location, next);
    claimLocations(context, member, member.type, member.subject());
    if (next != kBadLayoutNumber) next += locationCount(member, member.type);
  }
}

}  // namespace spry::glsl

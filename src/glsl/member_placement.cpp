#include "glsl/member_placement.h"

#include <algorithm>

#include "glsl/claims.h"
#include "glsl/specifiers.h"
#include "tree/io_layout.h"

namespace spry::glsl {

void checkOffsets(Context& context, Record& block) {
  const MemoryLayout layout = layoutOf(block.qualifiers);
  const bool isFixed = layout.packing != Packing::Shared && layout.packing != Packing::Packed;
  for (Member& member : block.members) {
    NumberMap<Layout>& given = member.qualifiers.layout;
    if (given.has({Layout::Offset, Layout::Align}) && !isFixed) {
      context.error(member.subject(), "misplaced-layout", "offset and align need the layout std140, std430 or scalar");
    }
    if (given.has(Layout::Align) && !std::has_single_bit(given[Layout::Align])) {
      if (given[Layout::Align] != kBadLayoutNumber)
        context.error(member.subject(), "layout-value", "align must be a power of 2");
      given.erase(Layout::Align);
    }
    if (given[Layout::Offset] == kBadLayoutNumber) given.erase(Layout::Offset);
  }
  const std::vector<std::uint64_t> offsets = memberOffsets(block, layout);
  std::vector<std::uint64_t> ends;
  // Where the earlier members start and end. One that lies beyond them all need not be compared with each.
  std::uint64_t lowest = UINT64_MAX;
  std::uint64_t highest = 0;
  bool hasExplicitOffset = false;
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    const Member& member = block.members[i];
    const Extent extent = measure(member.type, layout.of(member.qualifiers));
    const std::uint32_t offset = member.qualifiers.layout[Layout::Offset];
    ends.push_back(offsets[i] + extent.size);
    if (ends.back() >> 32 != 0)
      return context.error(member.subject(), "block-too-large", "the block is larger than SPIR-V's limit of 4 GiB");
    // An array whose length comes from the buffer has all the rest of it.
    if (i + 1 == offsets.size() && member.type->isUnsizedArray() && block.qualifiers.isUniformOrBuffer())
      ends.back() = UINT64_MAX;
    const bool isLoose = takesHlslOffset(block.qualifiers, member.type);
    const std::uint32_t alignment = isLoose ? bytesOf(member.type->scalar) : extent.alignment;
    if (offset % alignment != 0) {
      context.error(member.subject(), "layout-offset", "the offset of '{}' must be a multiple of {}", member.type,
                    alignment);
    }
    hasExplicitOffset |= member.qualifiers.layout.has(Layout::Offset);
    // For SPIR-V the members may come in any order.
    const bool isBeyondAll = offsets[i] >= highest || (context.language.makesSpirv() && ends[i] <= lowest);
    lowest = std::min(lowest, offsets[i]);
    highest = std::max(highest, ends[i]);
    for (std::size_t earlier = 0; earlier < i && hasExplicitOffset && !isBeyondAll; ++earlier) {
      if (offsets[i] >= ends[earlier] || (context.language.makesSpirv() && ends[i] <= offsets[earlier])) continue;
      context.error(member.subject(), "layout-offset", "offset {} makes this overlap or precede '{}'", offsets[i],
                    block.members[earlier].name);
      break;
    }
  }
}

void placeMemberLocations(Context& context, Record& block, const Type* instance, Subject at) {
  const auto isLocated = [](const Member& member) { return member.qualifiers.layout.has(Layout::Location); };
  NumberMap<Layout>& own = block.qualifiers.layout;
  if (std::none_of(block.members.begin(), block.members.end(), isLocated)) return;
  if (!own.has(Layout::Location) && !std::all_of(block.members.begin(), block.members.end(), isLocated)) {
    context.error(at, "needs-location", "give the block a location, or give one to every member");
  }
  if (instance->isArray() && (instance->element->isArray() || !isPerVertexArray(block.qualifiers, context.stage()))) {
    context.error(at, "misplaced-layout", "the members of an array of blocks cannot have locations");
  }
  std::uint32_t next = own[Layout::Location];
  own.erase(Layout::Location);
  for (Member& member : block.members) {
    next = member.qualifiers.layout.valueOr(Layout::Location, next);
    member.qualifiers.layout.set(Layout::Location, next);
    claimLocations(context, member, member.type, member.subject());
    if (next != kBadLayoutNumber) next += countLocations(member, member.type);
  }
}

}  // namespace spry::glsl

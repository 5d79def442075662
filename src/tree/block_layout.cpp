#include "tree/block_layout.h"
#include "tree/spirv_intrinsics.h"

#include <algorithm>

namespace spry {
namespace {

constexpr std::uint32_t kVec4Alignment = 16;
// Far beyond any size that is accepted, and far from overflowing.
constexpr std::uint64_t kHuge = std::uint64_t{1} << 32;

bool alignsAsScalars(Packing packing) { return packing == Packing::Scalar || packing == Packing::Natural; }
bool padsEnds(Packing packing) { return packing != Packing::Scalar && packing != Packing::Registers; }
// The implementation-defined layouts are laid out as std140.
bool padsToVec4(Packing packing) { return packing != Packing::Std430 && !alignsAsScalars(packing); }

Extent measureVector(Scalar scalar, std::uint32_t count, Packing packing) {
  const std::uint32_t component = bytesOf(scalar);
  const std::uint32_t aligned = alignsAsScalars(packing) || packing == Packing::Registers ? 1 : count == 3 ? 4 : count;
  return {std::uint64_t{component} * count, component * aligned, 0};
}

Extent repeat(Extent element, std::uint32_t count, Packing packing) {
  const std::uint32_t alignment = padsToVec4(packing) ? std::max(element.alignment, kVec4Alignment) : element.alignment;
  const std::uint64_t stride = roundUp(element.size, alignment);
  const std::uint64_t last = padsEnds(packing) ? stride : element.size;
  return {std::min(kHuge, std::min(kHuge, stride) * (count - 1) + last), alignment, stride};
}

// The padding that std140 puts after the last vector of an array or matrix.
std::uint64_t tailOf(const Type* type, MemoryLayout layout) {
  const Type* base = type->innermost();
  if (!base->isNumeric() || type->isScalarOrVector() || !padsToVec4(layout.packing)) return 0;
  const std::uint32_t count = base->isMatrix() && layout.isRowMajor ? base->columns : base->rows;
  const Extent last = measureVector(base->scalar, count, layout.packing);
  return repeat(last, 1, layout.packing).size - last.size;
}

template <class Visit>
Extent placeMembers(const Record& record, const Qualifiers& rules, MemoryLayout layout, Visit visit) {
  Extent whole{0, padsToVec4(layout.packing) ? kVec4Alignment : 1, 0};
  std::uint64_t next = 0;
  for (const Member& member : record.members) {
    const NumberMap<Layout>& given = member.qualifiers.layout;
    const Extent extent = measure(member.type, layout.of(member.qualifiers));
    std::uint32_t alignment = extent.alignment;
    whole.alignment = std::max(whole.alignment, extent.alignment);
    // HLSL aligns a vector as its components, unless it would then straddle 16 bytes. The struct stays as aligned as it
    // was, or the vector could straddle them in another element of an array.
    if (takesHlslOffset(rules, layout, member.type) && !layout.of(member.qualifiers).spreadsVectors) {
      const std::uint32_t component = bytesOf(member.type->scalar);
      alignment = roundUp(next, component) % kVec4Alignment + extent.size > kVec4Alignment ? kVec4Alignment : component;
    }
    const std::uint64_t offset = given.has(Layout::Offset) ? given[Layout::Offset] : roundUp(next, alignment);
    next = roundUp(offset, std::max(given[Layout::Align], 1U));
    visit(MemberPlace{next, extent});
    next += extent.size;
    whole.size = std::max(whole.size, next);
    if (rules.has(Flag::FillsTails)) next -= tailOf(member.type, layout.of(member.qualifiers));
  }
  if (padsEnds(layout.packing)) whole.size = roundUp(whole.size, whole.alignment);
  return whole;
}

}  // namespace

Extent measure(const Type* type, MemoryLayout layout) {
  if (type->isArray()) return repeat(measure(type->element, layout), std::max(type->length, 1U), layout.packing);
  if (type->isStruct()) {
    const Record& record = *type->record;
    const bool takesPlainRoom = record.qualifiers.has(Flag::FillsTails) && !record.isBlock;
    return placeMembers(record, takesPlainRoom ? Qualifiers{} : record.qualifiers, layout, [](MemberPlace) {});
  }
  if (type->isVector() && layout.spreadsVectors)
    return repeat(measureVector(type->scalar, 1, layout.packing), type->rows, layout.packing);
  if (type->spirv && type->spirv->size != 0) return {type->spirv->size, type->spirv->alignment, 0};
  if (type->isScalarOrVector()) return measureVector(type->scalar, type->rows, layout.packing);
  if (type->isWideVector()) {
    // Aligned as a vector of up to four components is.
    const Extent start = measureVector(type->scalar, std::min(type->length, 4U), layout.packing);
    return {std::uint64_t{bitsOf(type->scalar)} / 8 * type->length, start.alignment, 0};
  }
  if (!type->isMatrix()) return measureVector(Scalar::Uint64, 1, layout.packing);
  const Extent vector = measureVector(type->scalar, layout.isRowMajor ? type->columns : type->rows, layout.packing);
  return repeat(vector, layout.isRowMajor ? type->rows : type->columns, layout.packing);
}

Extent LayoutCache::measure(const Type* type, MemoryLayout layout) {
  const auto [entry, isNew] = extents_.try_emplace({type, layout});
  if (isNew) entry->second = spry::measure(type, layout);
  return entry->second;
}

std::uint64_t LayoutCache::offsetOf(const Record& record, MemoryLayout layout, std::uint32_t position) {
  std::vector<std::uint64_t>& offsets = offsets_[{&record, layout}];
  if (offsets.empty()) offsets = memberOffsets(record, layout);
  return offsets[position];
}

std::vector<std::uint64_t> memberOffsets(const Record& record, MemoryLayout layout) {
  std::vector<std::uint64_t> offsets;
  offsets.reserve(record.members.size());
  placeMembers(record, record.qualifiers, layout, [&](MemberPlace place) { offsets.push_back(place.offset); });
  return offsets;
}

std::vector<MemberPlace> memberPlaces(const Record& record, MemoryLayout layout) {
  std::vector<MemberPlace> places;
  places.reserve(record.members.size());
  placeMembers(record, record.qualifiers, layout, [&](MemberPlace place) { places.push_back(place); });
  return places;
}

}  // namespace spry

#include "front/common/buffer_layout.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <numeric>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "tree/block_layout.h"
#include "tree/io_layout.h"

namespace spry {
namespace {

// A vector must not straddle two rows.
constexpr std::uint64_t kRowBytes = 16;

// The bytes that no other member may start in, even with scalarBlockLayout. Those of a matrix that is stored by columns
// include the padding of its last column.
std::uint64_t occupiedSize(const Type* type, MemoryLayout layout) {
  const Extent extent = measure(type, layout);
  if (type->isArray()) return extent.stride * (std::max(type->length, 1U) - 1) + occupiedSize(type->element, layout);
  if (type->isMatrix() && (layout.isRowMajor || isArrayOfColumns(type))) {
    const std::uint32_t vectors = layout.isRowMajor ? type->rows : type->columns;
    return extent.stride * (vectors - 1) + std::uint64_t{bytesOf(type->scalar)} * (type->scalarCount / vectors);
  }
  if (!type->isStruct() || type->record->members.empty()) return extent.size;
  const Member& last = type->record->members.back();
  return memberOffsets(*type->record, layout).back() + occupiedSize(last.type, layout.of(last.qualifiers));
}

class LayoutChecker {
 public:
  LayoutChecker(FrontEndContext& context, const Variable* resource) : context_(context), resource_(resource) {}

  // `start` is where in a row the record starts.
  void check(const Record& record, MemoryLayout layout, std::uint64_t start, Subject whole) {
    std::bitset<kRowBytes>& starts = checkedStarts_[{&record, layout.packing, layout.isRowMajor}];
    auto isChecked = starts[static_cast<std::size_t>(start)];
    if (isChecked) return;
    isChecked = true;
    const std::vector<MemberPlace> places = memberPlaces(record, layout);
    std::vector<std::size_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    if (!std::ranges::is_sorted(places, {}, &MemberPlace::offset))
      std::ranges::stable_sort(order, {}, [&](std::size_t i) { return places[i].offset; });
    std::uint64_t end = 0;
    std::size_t before = 0;
    for (const std::size_t i : order) {
      const Member& member = record.members[i];
      const MemoryLayout own = layout.of(member.qualifiers);
      const auto [offset, extent] = places[i];
      const Subject at = member.location == Location::None ? whole : member.subject();
      const std::uint32_t alignment = member.type->isScalarOrVector() ? bytesOf(member.type->scalar) : extent.alignment;
      const std::size_t flawsBefore = context_.unit.flaws.size();
      if (offset < end) {
        const Member& other = record.members[before];
        const bool overlaps = offset < places[before].offset + occupiedSize(other.type, layout.of(other.qualifiers));
        reportIntrusion(member, at, offset, other, overlaps);
      } else if (offset % alignment != 0) {
        reportMisalignment(member, at, offset, alignment);
      } else if (straddles(member.type, own, start + offset, extent.size)) {
        add(Invalidity::Conditional, at, Problem::VectorStraddles, offset);
      } else if (member.type->isArray() && extent.stride == 0) {
        add(Invalidity::ForClient, at, Problem::EmptyElementsInBuffer);
      }
      if (context_.unit.flaws.size() > flawsBefore) starts.set();
      if (offset + extent.size > end) before = i;
      end = std::max(end, offset + extent.size);
      checkInnerStructs(member.type, own, start + offset, at);
    }
  }

 private:
  template <class... Arguments>
  void add(Invalidity invalidity, Subject at, Problem problem, const Arguments&... arguments) {
    // To choose such a layout is to say that the device has the feature.
    if (invalidity == Invalidity::Conditional && context_.dialect.layout.needsScalarBlocks()) return;
    if (context_.dialect.declarations.areStrict) invalidity = std::max(invalidity, Invalidity::ForClient);
    context_.unit.flaws.push_back({invalidity, at, Message(problem, {arguments...}), nullptr, resource_});
  }

  void reportIntrusion(const Member& member, Subject at, std::uint64_t offset, const Member& other, bool overlaps) {
    const std::string advice = member.qualifiers.layout.has(Layout::Offset)
                                   ? "; give it a later one"
                                   : context_.diagnostics.advice(&SettingNames::dxcLayout, "; {} avoids it");
    if (overlaps) return add(Invalidity::ForClient, at, Problem::OffsetWithinMember, offset, other.name, advice);
    if (offset % scalarAlignment(member) != 0) return reportMisalignment(member, at, offset, scalarAlignment(member));
    add(Invalidity::Conditional, at, Problem::OffsetInPadding, offset, advice);
  }

  void reportMisalignment(const Member& member, Subject at, std::uint64_t offset, std::uint32_t alignment) {
    if (offset % scalarAlignment(member) == 0)
      return add(Invalidity::Conditional, at, Problem::OffsetNeedsScalarLayout, offset, alignment);
    add(Invalidity::ForClient, at, Problem::OffsetBreaksScalarLayout, offset, alignment);
  }

  static std::uint32_t scalarAlignment(const Member& member) {
    return measure(member.type, {Packing::Scalar}).alignment;
  }

  static bool straddles(const Type* type, MemoryLayout layout, std::uint64_t start, std::uint64_t size) {
    return type->isVector() && layout.packing != Packing::Scalar &&
           start % kRowBytes + std::min(size, kRowBytes) > kRowBytes;
  }

  // The elements of an array come back to the same start. As for the validator, a runtime array has only the first.
  void checkInnerStructs(const Type* type, MemoryLayout layout, std::uint64_t start, Subject whole) {
    const Type* base = type->innermost();
    if (!base->isStruct()) return;
    const std::uint64_t count = std::min<std::uint64_t>(flattenedLength(type), kRowBytes);
    const std::uint64_t stride = count > 1 ? measure(base, layout).size : 0;
    for (std::uint64_t i = 0; i < count; ++i) check(*base->record, layout, (start + i * stride) % kRowBytes, whole);
  }

  FrontEndContext& context_;
  const Variable* resource_;
  /// All of them, once the record has a flaw.
  std::map<std::tuple<const Record*, Packing, bool>, std::bitset<kRowBytes>> checkedStarts_;
};

}  // namespace

void checkBufferLayout(FrontEndContext& context, const Record& block, Subject whole, const Variable* resource) {
  LayoutChecker(context, resource).check(block, layoutOf(block.qualifiers), 0, whole);
}

}  // namespace spry

#include "hlsl/layout_rules.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <numeric>

#include "tree/block_layout.h"
#include "tree/io_layout.h"

namespace spry::hlsl {
namespace {

// A vector must not straddle two rows.
constexpr std::uint64_t kRowBytes = 16;

class LayoutChecker {
 public:
  explicit LayoutChecker(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  // `start` is where in a row the record starts. `whole` stands for a member that the source does not declare.
  void check(const Record& record, MemoryLayout layout, std::uint64_t start, Subject whole) {
    std::bitset<kRowBytes>& starts = checkedStarts_[{&record, layout.packing, layout.isRowMajor}];
    if (starts.test(start)) return;
    starts.set(start);
    const std::vector<std::uint64_t> offsets = memberOffsets(record, layout);
    std::vector<std::size_t> order(offsets.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return offsets[i]; });
    std::uint64_t end = 0;
    for (const std::size_t i : order) {
      const Member& member = record.members[i];
      const MemoryLayout own = layout.of(member.qualifiers);
      const Extent extent = measure(member.type, own);
      const Subject at = member.location == Location::None ? whole : member.subject();
      const std::uint32_t alignment = member.type->isScalarOrVector() ? bytesOf(member.type->scalar) : extent.alignment;
      const char* fault = offsets[i] < end || offsets[i] % alignment != 0   ? misplacement(member)
                          : straddles(member.type, own, start + offsets[i]) ? kStraddling
                          : member.type->isArray() && extent.stride == 0    ? kEmptyElements
                                                                            : nullptr;
      if (fault) {
        diagnostics_.warning(at, "invalid-for-vulkan", fault, offsets[i]);
        starts.set();
      }
      end = std::max(end, offsets[i] + extent.size);
      checkInnerStructs(member.type, own, start + offsets[i], at);
    }
  }

 private:
  static constexpr const char* kStraddling =
      "the vector at offset {} straddles 16 bytes of its buffer, which is not valid, or only with scalarBlockLayout";
  static constexpr const char* kEmptyElements = "the elements take no room, which is not valid in a buffer";

  static const char* misplacement(const Member& member) {
    return member.qualifiers.layout.has(Layout::Offset)
               ? "offset {} is not aligned, or lies within another member, so the module may be invalid"
               : "offset {} lies in the padding of the member before, which is not valid, or only with "
                 "scalarBlockLayout; --hlsl-dxc-layout avoids it";
  }

  static bool straddles(const Type* type, MemoryLayout layout, std::uint64_t start) {
    return type->isVector() && layout.packing != Packing::Scalar &&
           start % kRowBytes + std::min(measure(type, layout).size, kRowBytes) > kRowBytes;
  }

  // The elements of an array come back to the same start. As for the validator, a runtime array has only the first.
  void checkInnerStructs(const Type* type, MemoryLayout layout, std::uint64_t start, Subject whole) {
    const Type* base = type->innermost();
    if (!base->isStruct()) return;
    const std::uint64_t count = std::min<std::uint64_t>(flattenedLength(type), kRowBytes);
    const std::uint64_t stride = count > 1 ? measure(base, layout).size : 0;
    for (std::uint64_t i = 0; i < count; ++i) check(*base->record, layout, (start + i * stride) % kRowBytes, whole);
  }

  Diagnostics& diagnostics_;
  /// All of them, once the record has had a warning.
  std::map<std::tuple<const Record*, Packing, bool>, std::bitset<kRowBytes>> checkedStarts_;
};

}  // namespace

void checkLayouts(Context& context) {
  LayoutChecker checker(context.diagnostics);
  for (const Variable* global : context.unit.globals) {
    const Type* base = global->type->innermost();
    if (base->isBlock()) checker.check(*base->record, layoutOf(base->record->qualifiers), 0, global->subject());
  }
  for (const Record* block : context.factory.pointerBlocks()) {
    const Record* pointee = block->members[0].type->innermost()->record;
    checker.check(*block, layoutOf(block->qualifiers), 0,
                  {pointee ? pointee->location : Location::None, block->name.text()});
  }
}

}  // namespace spry::hlsl

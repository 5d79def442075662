#include "hlsl/offset_warnings.h"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <unordered_map>

#include "tree/block_layout.h"
#include "tree/io_layout.h"

namespace spry::hlsl {
namespace {

// A vector must not straddle two rows.
constexpr std::uint64_t kRowBytes = 16;

class OffsetChecker {
 public:
  explicit OffsetChecker(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  // `start` is where in a row the record starts.
  void check(const Record& record, MemoryLayout layout, std::uint64_t start) {
    std::bitset<kRowBytes>& starts = checkedStarts_[&record];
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
      const std::uint32_t alignment = member.type->isScalarOrVector() ? bytesOf(member.type->scalar) : extent.alignment;
      const char* fault = offsets[i] < end || offsets[i] % alignment != 0   ? misplacement(member)
                          : straddles(member.type, own, start + offsets[i]) ? kStraddling
                                                                            : nullptr;
      if (fault) {
        diagnostics_.warning(member.subject(), "invalid-for-vulkan", fault, offsets[i]);
        starts.set();
      }
      end = std::max(end, offsets[i] + extent.size);
      checkInnerStructs(member.type, own, start + offsets[i]);
    }
  }

 private:
  static constexpr const char* kStraddling =
      "the vector at offset {} straddles 16 bytes of its buffer, which is not valid, or only with scalarBlockLayout";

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
  void checkInnerStructs(const Type* type, MemoryLayout layout, std::uint64_t start) {
    const Type* base = type->innermost();
    if (!base->isStruct()) return;
    const std::uint64_t count = std::min<std::uint64_t>(flattenedLength(type), kRowBytes);
    const std::uint64_t stride = count > 1 ? measure(base, layout).size : 0;
    for (std::uint64_t i = 0; i < count; ++i) check(*base->record, layout, (start + i * stride) % kRowBytes);
  }

  Diagnostics& diagnostics_;
  /// All of them, once the record has had a warning.
  std::unordered_map<const Record*, std::bitset<kRowBytes>> checkedStarts_;
};

}  // namespace

void warnOfInvalidOffsets(const Unit& unit, Diagnostics& diagnostics) {
  OffsetChecker checker(diagnostics);
  for (const Variable* global : unit.globals) {
    const Type* base = global->type->innermost();
    if (base->isBlock()) checker.check(*base->record, layoutOf(base->record->qualifiers), 0);
  }
}

}  // namespace spry::hlsl

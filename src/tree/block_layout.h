// Where members lie in a buffer, by each `Packing`.
#pragma once

#include <compare>
#include <map>
#include <vector>

#include "tree/declaration.h"

namespace spry {

struct MemoryLayout {
  /// `None` for memory whose layout nobody sees.
  Packing packing = Packing::None;
  bool isRowMajor = false;
  /// Inside a member that has `Flag::HlslOffsets`, which then holds for its structs too.
  bool hasHlslOffsets = false;
  /// Its vectors are arrays of their components.
  bool spreadsVectors = false;

  bool isExplicit() const { return packing != Packing::None; }
  /// The layout of a member of a record that has this layout.
  MemoryLayout of(const Qualifiers& member) const {
    return {packing, member.matrixOrder == MatrixOrder::None ? isRowMajor : member.matrixOrder == MatrixOrder::RowMajor,
            hasHlslOffsets || member.has(Flag::HlslOffsets),
            packing == Packing::Registers && member.has(Flag::SpreadVector)};
  }
  auto operator<=>(const MemoryLayout&) const = default;
};

inline MemoryLayout layoutOf(const Qualifiers& block) {
  return {block.packing, block.matrixOrder == MatrixOrder::RowMajor};
}

struct Extent {
  std::uint64_t size = 0;
  std::uint32_t alignment = 1;
  /// Between the elements of an array, or the columns or rows of a matrix.
  std::uint64_t stride = 0;
};

/// An array without a length counts as having one element.
Extent measure(const Type* type, MemoryLayout layout);

/// Obeys the members' `offset` and `align` qualifiers.
std::vector<std::uint64_t> memberOffsets(const Record& record, MemoryLayout layout);

struct MemberPlace {
  std::uint64_t offset;
  Extent extent;
};
/// Both of the above, for each member.
std::vector<MemberPlace> memberPlaces(const Record& record, MemoryLayout layout);

/// `measure` and `memberOffsets`, for code that asks about the same large types again and again. Those must not change.
class LayoutCache {
 public:
  Extent measure(const Type* type, MemoryLayout layout);
  std::uint64_t offsetOf(const Record& record, MemoryLayout layout, std::uint32_t position);

 private:
  std::map<std::pair<const Type*, MemoryLayout>, Extent> extents_;
  std::map<std::pair<const Record*, MemoryLayout>, std::vector<std::uint64_t>> offsets_;
};

constexpr std::uint64_t roundUp(std::uint64_t value, std::uint64_t multiple) {
  // Nearly every alignment is a power of two, and a division takes long.
  const std::uint64_t raised = value + multiple - 1;
  return (multiple & (multiple - 1)) == 0 ? raised & ~(multiple - 1) : raised / multiple * multiple;
}

/// Whether a member of the record needs only its component's alignment.
inline bool takesHlslOffset(const Qualifiers& record, MemoryLayout layout, const Type* member) {
  if (layout.packing == Packing::Registers) return member->isVector();
  return (record.has(Flag::HlslOffsets) || layout.hasHlslOffsets) && member->isVector() && bitsOf(member->scalar) <= 32;
}

/// SPIR-V's matrices hold floats. Any other is an array of its columns, or in memory of its rows if that is its order.
inline bool isArrayOfColumns(const Type* type) { return type->isMatrix() && !isFloat(type->scalar); }

}  // namespace spry

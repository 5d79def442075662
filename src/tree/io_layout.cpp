#include "tree/io_layout.h"

#include <algorithm>

namespace spry {
namespace {

std::uint32_t capped(std::uint64_t count) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(count, 1U << 30));
}

template <class CountLeaf>
std::uint32_t sumOverLeaves(const Type* type, CountLeaf countLeaf) {
  const Type* base = type->innermost();
  std::uint64_t count = 0;
  if (base->isStruct()) {
    for (const Member& member : base->record->members) count += sumOverLeaves(member.type, countLeaf);
  } else {
    count = countLeaf(base);
  }
  return capped(std::uint64_t{capped(count)} * flattenedLength(type));
}

}  // namespace

bool isPerVertexArray(const Qualifiers& qualifiers, Stage stage) {
  const bool isInput = qualifiers.storage == Storage::Input;
  if (!qualifiers.isStageIo() || qualifiers.has({Flag::Patch, Flag::PerTask})) return false;
  switch (stage) {
    case Stage::TessControl: return true;
    case Stage::TessEvaluation:
    case Stage::Geometry: return isInput;
    case Stage::Fragment: return isInput && qualifiers.has({Flag::PerVertex, Flag::PerVertexNV});
    case Stage::Mesh: return !isInput;
    default: return false;
  }
}

const Type* interfaceType(const Declaration& variable, Stage stage) {
  const Type* type = variable.type;
  return type->isArray() && isPerVertexArray(variable.qualifiers, stage) ? type->element : type;
}

std::uint32_t flattenedLength(const Type* type) {
  return type->isArray() ? capped(std::uint64_t{std::max(type->length, 1U)} * flattenedLength(type->element)) : 1;
}

std::uint32_t locationCount(const Type* type, WideVectors wide) {
  return sumOverLeaves(type, [wide](const Type* leaf) {
    const bool isWide = leaf->isNumeric() && bitsOf(leaf->scalar) == 64 && leaf->rows > 2;
    return leaf->columns * (isWide && wide == WideVectors::TakeTwo ? 2U : 1U);
  });
}

std::uint32_t locationCount(const Declaration& owner, const Type* type, WideVectors wide) {
  if (!type->isBlock())
    return locationCount(owner.qualifiers.has(Flag::PerView) && type->isArray() ? type->element : type, wide);
  std::uint64_t count = 0;
  for (const Member& member : type->record->members) count += locationCount(member, member.type, wide);
  return capped(count);
}

std::uint32_t uniformLocationCount(const Type* type) {
  return sumOverLeaves(type, [](const Type*) { return 1U; });
}

Extent measureXfb(const Type* type) {
  const Type* base = type->innermost();
  Extent extent = measure(base, {Packing::Scalar});
  extent.size = capped(roundUp(extent.size, extent.alignment)) * std::uint64_t{flattenedLength(type)};
  return extent;
}

std::uint32_t verticesOf(spv::ExecutionMode primitive) {
  switch (primitive) {
    case spv::ExecutionMode::InputPoints:
    case spv::ExecutionMode::OutputPoints: return 1;
    case spv::ExecutionMode::InputLines:
    case spv::ExecutionMode::OutputLinesEXT: return 2;
    case spv::ExecutionMode::InputLinesAdjacency: return 4;
    case spv::ExecutionMode::InputTrianglesAdjacency: return 6;
    default: return 3;
  }
}

}  // namespace spry

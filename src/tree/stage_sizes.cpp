#include "tree/stage_sizes.h"

#include <algorithm>

#include "tree/io_layout.h"

namespace spry {

std::uint32_t declaredVertexCount(const EntryPoint& entry, const Qualifiers& qualifiers) {
  const Modes& modes = entry.modes;
  if (qualifiers.storage == Storage::Output)
    return modes[qualifiers.has(Flag::PerPrimitive) ? Mode::OutputPrimitives : Mode::OutputVertices];
  if (entry.stage != Stage::Geometry || !modes.has(Mode::InputPrimitive)) return 0;
  return verticesOf(static_cast<spv::ExecutionMode>(modes[Mode::InputPrimitive]));
}

std::uint32_t xfbBufferCount(const EntryPoint& entry, const Variable& output) {
  const Type* base = output.type->innermost();
  const auto isCaptured = [](const Member& member) { return member.qualifiers.layout.has(Layout::XfbOffset); };
  if (!base->isBlock() || std::ranges::none_of(base->record->members, isCaptured)) return 1;
  return flattenedLength(interfaceType(output, entry.stage));
}

Extent measureCaptured(const EntryPoint& entry, std::uint32_t buffer) {
  Extent whole;
  for (const Variable* global : entry.globals()) {
    const std::uint32_t bufferCount = xfbBufferCount(entry, *global);
    const auto include = [&](const Declaration& output) {
      const NumberMap<Layout>& layout = output.qualifiers.layout;
      const std::uint32_t first = layout[Layout::XfbBuffer];
      if (!layout.has(Layout::XfbOffset) || buffer < first || buffer - first >= bufferCount) return;
      const Extent extent = measureXfb(output.type);
      whole.size = std::max(whole.size, layout[Layout::XfbOffset] + extent.size);
      whole.alignment = std::max(whole.alignment, extent.alignment);
    };
    const Type* base = global->type->innermost();
    include(*global);
    if (base->isBlock()) std::for_each(base->record->members.begin(), base->record->members.end(), include);
  }
  return whole;
}

std::uint64_t xfbStrideOf(const EntryPoint& entry, std::uint32_t buffer) {
  if (buffer < entry.xfbStrides.size() && entry.xfbStrides[buffer]) return entry.xfbStrides[buffer].value_or(0);
  const Extent whole = measureCaptured(entry, buffer);
  return roundUp(whole.size, whole.alignment);
}

std::string whyNoDerivativeGroups(const Modes& modes) {
  if (!modes.has(Mode::Derivatives)) return {};
  const std::uint64_t x = modes.valueOr(Mode::LocalSizeX, 1);
  const std::uint64_t y = modes.valueOr(Mode::LocalSizeY, 1);
  if (static_cast<spv::ExecutionMode>(modes[Mode::Derivatives]) == spv::ExecutionMode::DerivativeGroupQuadsKHR) {
    if (x % 2 == 0 && y % 2 == 0) return {};
    return format("derivatives in quads need an even local_size_x and local_size_y, not {} and {}", x, y);
  }
  const std::uint64_t count = x * y * modes.valueOr(Mode::LocalSizeZ, 1);
  return count % 4 == 0 ? ""
                        : format("linear derivatives need a multiple of 4 invocations in a workgroup, not {}", count);
}

}  // namespace spry

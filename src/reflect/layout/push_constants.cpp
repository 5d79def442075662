#include <algorithm>
#include <limits>
#include <map>

#include "base/text.h"
#include "reflect/layout/parts.h"

namespace spry::reflect {
namespace {

constexpr std::uint64_t kAlignment = 4;
constexpr std::uint64_t kTooFar = std::numeric_limits<std::uint32_t>::max() - kAlignment;

struct Bytes {
  std::uint64_t start = kTooFar;
  std::uint64_t end = 0;

  auto operator<=>(const Bytes&) const = default;
};

void cover(Bytes& bytes, const InterfaceVariable& block);

// `size` is missing where a formula gives a length.
std::uint64_t sizeByDefault(const InterfaceVariable& member) {
  if (member.size) return *member.size;
  if (member.dimensions.empty()) {
    Bytes inner;
    cover(inner, member);
    return inner.end;
  }
  const auto& [length, stride] = member.dimensions.front();
  return length.byDefault() && stride ? std::uint64_t{*length.byDefault()} * *stride : kTooFar;
}

void cover(Bytes& bytes, const InterfaceVariable& block) {
  for (const InterfaceVariable& member : block.members) {
    const std::uint64_t offset = member.offset ? *member.offset : kTooFar;
    bytes = {std::min(bytes.start, offset), std::max(bytes.end, offset + std::min(sizeByDefault(member), kTooFar))};
    if (bytes.end >= kTooFar)
      throw LayoutFailure{ProgramStatus::NoLayout,
                          format("the bytes of the push constants '{}' cannot be worked out", displayName(block))};
  }
}

}  // namespace

std::vector<PushConstantRange> mergePushConstants(const Program& program) {
  std::map<std::uint32_t, Bytes> byStage;
  for (const LayoutEntryPoint& entry : program.entryPoints) {
    for (const std::size_t position : program.interfaceOf(entry).usedPushConstants)
      cover(byStage[entry.stage], program.modules[entry.module].pushConstants[position]);
  }
  std::map<Bytes, std::uint32_t> stagesByBytes;
  for (const auto& [stage, bytes] : byStage) {
    if (bytes.start < bytes.end)
      stagesByBytes[{bytes.start / kAlignment * kAlignment, (bytes.end + kAlignment - 1) / kAlignment * kAlignment}] |=
          stage;
  }
  std::vector<PushConstantRange> ranges;
  for (const auto& [bytes, stages] : stagesByBytes)
    ranges.push_back(
        {stages, static_cast<std::uint32_t>(bytes.start), static_cast<std::uint32_t>(bytes.end - bytes.start)});
  std::ranges::sort(ranges, {}, &PushConstantRange::stages);
  return ranges;
}

}  // namespace spry::reflect

#include "spry/target.h"

#include "base/enum_set.h"
#include "base/text.h"

namespace spry {
namespace {

struct StageNames {
  std::string_view suffix;
  std::string_view name;
};

// In the order of `Stage`.
constexpr StageNames kStageNames[] = {
    {"vert", "vertex"},
    {"tesc", "tessellation control"},
    {"tese", "tessellation evaluation"},
    {"geom", "geometry"},
    {"frag", "fragment"},
    {"comp", "compute"},
    {"rgen", "ray-generation"},
    {"rint", "intersection"},
    {"rahit", "any-hit"},
    {"rchit", "closest-hit"},
    {"rmiss", "miss"},
    {"rcall", "callable"},
    {"task", "task"},
    {"mesh", "mesh"},
};

}  // namespace

Target Target::forVulkan(VulkanVersion version) {
  using enum SpirvVersion;
  constexpr SpirvVersion kNewestSpirv[] = {V1_0, V1_3, V1_5, V1_6, V1_6};
  return {Client::Vulkan, version, kNewestSpirv[ordinal(version)]};
}

std::string_view stageSuffix(Stage stage) { return kStageNames[ordinal(stage)].suffix; }

std::string_view stageName(Stage stage) { return kStageNames[ordinal(stage)].name; }

std::optional<Stage> stageFromSuffix(std::string_view suffix) {
  const std::string lower = toLower(suffix);
  for (std::size_t i = 0; i < std::size(kStageNames); ++i) {
    if (kStageNames[i].suffix == lower) return static_cast<Stage>(i);
  }
  return std::nullopt;
}

}  // namespace spry

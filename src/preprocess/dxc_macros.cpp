#include "preprocess/dxc_macros.h"

#include <algorithm>
#include <utility>

#include "target/language.h"

namespace spry {
namespace {

constexpr int kLibrary = 6;

struct StageMacro {
  std::string_view name;
  StageSet stages;
  int value;
};

constexpr StageMacro kStages[] = {
    {"__SHADER_STAGE_PIXEL", Stage::Fragment, 0},        {"__SHADER_STAGE_VERTEX", Stage::Vertex, 1},
    {"__SHADER_STAGE_GEOMETRY", Stage::Geometry, 2},     {"__SHADER_STAGE_HULL", Stage::TessControl, 3},
    {"__SHADER_STAGE_DOMAIN", Stage::TessEvaluation, 4}, {"__SHADER_STAGE_COMPUTE", Stage::Compute, 5},
    {"__SHADER_STAGE_LIBRARY", kRayStages, kLibrary},    {"__SHADER_STAGE_MESH", Stage::Mesh, 13},
    {"__SHADER_STAGE_AMPLIFICATION", Stage::Task, 14},
};

int stageValue(const Language& language) {
  const auto isIt = [&](const StageMacro& row) { return row.stages.has(language.stage); };
  return language.hasStage ? std::ranges::find_if(kStages, isIt)->value : kLibrary;
}

}  // namespace

std::optional<int> dxcMacroValue(std::string_view name, const Language& language) {
  const Dialect& dialect = language.dialect;
  const auto spirv = static_cast<int>(language.target.spirv);
  const std::pair<std::string_view, int> values[] = {
      {"__hlsl_dx_compiler", 1},
      {"__HLSL_VERSION", dialect.directives.versionMacro},
      {"__DXC_VERSION_MAJOR", 1},
      {"__DXC_VERSION_MINOR", 8},
      {"__DXC_VERSION_RELEASE", 2505},
      {"__DXC_VERSION_COMMITS", 0},
      {"__SHADER_TARGET_MAJOR", 6},
      {"__SHADER_TARGET_MINOR", std::max(dialect.directives.version - 600, 0) / 10},
      {"__SHADER_TARGET_STAGE", stageValue(language)},
      {"__spirv__", 1},
      {"__SPIRV_MAJOR_VERSION__", spirv >> 16},
      {"__SPIRV_MINOR_VERSION__", spirv >> 8 & 0xFF},
  };
  for (const auto& [known, value] : values) {
    if (known == name) return value;
  }
  for (const StageMacro& row : kStages) {
    if (row.name == name) return row.value;
  }
  return name == "__HLSL_ENABLE_16_BIT" && dialect.expressions.has16BitTypes ? std::optional(1) : std::nullopt;
}

}  // namespace spry

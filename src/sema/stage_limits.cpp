#include "sema/stage_limits.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "spry/resource_limits.h"

namespace spry {
namespace {

using Limits = ResourceLimits;

struct StageLimit {
  Stage stage;
  Mode mode;
  LimitField limit;
  /// For GL_NV_mesh_shader.
  LimitField nvLimit = limit;
};

constexpr StageLimit kStageLimits[] = {
    {Stage::TessControl, Mode::OutputVertices, &Limits::maxPatchVertices},
    {Stage::Geometry, Mode::OutputVertices, &Limits::maxGeometryOutputVertices},
    {Stage::Compute, Mode::LocalSizeX, &Limits::maxComputeWorkGroupSizeX},
    {Stage::Compute, Mode::LocalSizeY, &Limits::maxComputeWorkGroupSizeY},
    {Stage::Compute, Mode::LocalSizeZ, &Limits::maxComputeWorkGroupSizeZ},
    {Stage::Mesh, Mode::OutputVertices, &Limits::maxMeshOutputVerticesEXT, &Limits::maxMeshOutputVerticesNV},
    {Stage::Mesh, Mode::OutputPrimitives, &Limits::maxMeshOutputPrimitivesEXT, &Limits::maxMeshOutputPrimitivesNV},
    {Stage::Mesh, Mode::LocalSizeX, &Limits::maxMeshWorkGroupSizeXEXT, &Limits::maxMeshWorkGroupSizeXNV},
    {Stage::Mesh, Mode::LocalSizeY, &Limits::maxMeshWorkGroupSizeYEXT, &Limits::maxMeshWorkGroupSizeYNV},
    {Stage::Mesh, Mode::LocalSizeZ, &Limits::maxMeshWorkGroupSizeZEXT, &Limits::maxMeshWorkGroupSizeZNV},
    {Stage::Task, Mode::LocalSizeX, &Limits::maxTaskWorkGroupSizeXEXT, &Limits::maxTaskWorkGroupSizeXNV},
    {Stage::Task, Mode::LocalSizeY, &Limits::maxTaskWorkGroupSizeYEXT, &Limits::maxTaskWorkGroupSizeYNV},
    {Stage::Task, Mode::LocalSizeZ, &Limits::maxTaskWorkGroupSizeZEXT, &Limits::maxTaskWorkGroupSizeZNV},
};

constexpr std::pair<LimitField, std::string_view> kNames[] = {
#define SPRY_LIMIT(field, name, value) {&Limits::field, #name},
#include "spry/resource_limits.def"
#undef SPRY_LIMIT
};

}  // namespace

LimitField limitOn(Mode mode, const EntryPoint& entry) {
  const Language& language = entry.unit->language;
  for (const StageLimit& row : kStageLimits) {
    if (row.stage != entry.stage || row.mode != mode) continue;
    const bool isNv =
        language.wasRequested(Extension::NV_mesh_shader) && !language.wasRequested(Extension::EXT_mesh_shader);
    return isNv ? row.nvLimit : row.limit;
  }
  return nullptr;
}

std::string describeLimit(const ResourceLimits& limits, LimitField limit) {
  const auto isIt = [&](const auto& entry) { return entry.first == limit; };
  return format("{} ({})", limits.*limit, std::ranges::find_if(kNames, isIt)->second);
}

}  // namespace spry

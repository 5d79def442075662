// SPIR-V's names for the stages.
#pragma once

#include <algorithm>
#include <iterator>

#include "base/enum_set.h"
#include "spirv/generated/enums.h"
#include "spry/target.h"

namespace spry {

/// In the order of `Stage`.
inline constexpr spv::ExecutionModel kExecutionModels[] = {
    spv::ExecutionModel::Vertex,
    spv::ExecutionModel::TessellationControl,
    spv::ExecutionModel::TessellationEvaluation,
    spv::ExecutionModel::Geometry,
    spv::ExecutionModel::Fragment,
    spv::ExecutionModel::GLCompute,
    spv::ExecutionModel::RayGenerationKHR,
    spv::ExecutionModel::IntersectionKHR,
    spv::ExecutionModel::AnyHitKHR,
    spv::ExecutionModel::ClosestHitKHR,
    spv::ExecutionModel::MissKHR,
    spv::ExecutionModel::CallableKHR,
    spv::ExecutionModel::TaskEXT,
    spv::ExecutionModel::MeshEXT,
};

/// An OpenCL kernel counts as a compute shader.
constexpr Stage stageOf(spv::ExecutionModel model) {
  if (model == spv::ExecutionModel::TaskNV) return Stage::Task;
  if (model == spv::ExecutionModel::MeshNV) return Stage::Mesh;
  const auto* found = std::ranges::find(kExecutionModels, model);
  return found == std::end(kExecutionModels) ? Stage::Compute : static_cast<Stage>(found - kExecutionModels);
}

}  // namespace spry

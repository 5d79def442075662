#include "lower/target_rules.h"

#include "lower/requirements.h"

namespace spry::lower {
namespace {

using enum SpirvVersion;

constexpr std::pair<std::string_view, SpirvVersion> kExtensionVersions[] = {
    {"SPV_EXT_descriptor_heap", V1_2},
    {"SPV_KHR_vulkan_memory_model", V1_3},
    {"SPV_QCOM_cooperative_matrix_conversion", V1_3},
    {"SPV_EXT_mesh_shader", V1_4},
    {"SPV_EXT_shader_invocation_reorder", V1_4},
    {"SPV_KHR_opacity_micromap", V1_4},
    {"SPV_KHR_workgroup_memory_explicit_layout", V1_4},
    {"SPV_NV_cluster_acceleration_structure", V1_4},
    {"SPV_NV_linear_swept_spheres", V1_4},
    {"SPV_NV_shader_invocation_reorder", V1_4},
    {"SPV_QCOM_image_processing", V1_4},
    {"SPV_QCOM_image_processing2", V1_4},
};

constexpr StageSet kStagesWithWorkgroupScope = kWorkgroupStages | Stage::TessControl;

void warn(Context& context, std::string_view why) {
  if (context.language.isVulkan())
    context.diagnostics.warning({context.location, ""}, "invalid-for-vulkan", "{}, so the module is not valid", why);
}

void warnOfStage(Context& context, std::string_view missing) {
  warn(context, format("in Vulkan a {} shader has no {}", stageName(context.language.stage), missing));
}

}  // namespace

void VersionWatch::hasAdded(Capability capability) {
  const spv::EnumerantInfo* info = spv::findEnumerant(spv::OperandKind::Capability, word(capability));
  if (info && info->extension.empty() && info->version != spv::kNotInCore) need(info->version, info->name);
}

void VersionWatch::hasAdded(std::string_view extension) {
  for (const auto& [name, version] : kExtensionVersions) {
    if (name == extension) need(word(version), name);
  }
}

void VersionWatch::need(Word version, std::string_view what) {
  if (version <= covered_) return;
  covered_ = version;
  const Location location = context_.location != Location::None ? context_.location : context_.unit.location;
  context_.diagnostics.warning({location, ""}, "spirv-too-old",
                               "{} needs SPIR-V 1.{} or later, so the module is not valid{}", what, version >> 8 & 0xFF,
                               context_.diagnostics.targetAdvice(static_cast<SpirvVersion>(version)));
}

void checkExecutionScope(Context& context, spv::Scope scope) {
  if (kStagesWithWorkgroupScope.has(context.language.stage)) return;
  if (scope == spv::Scope::Workgroup && context.language.isVulkan())
    return warnOfStage(context, "workgroup to wait for");
  if (context.atLeast(V1_3)) return;
  context.diagnostics.warning({context.location, ""}, "spirv-too-old",
                              "a {} shader can wait only from SPIR-V 1.3 on, so the module is not valid{}",
                              stageName(context.language.stage), context.diagnostics.targetAdvice(SpirvVersion::V1_3));
}

void checkMemoryScope(Context& context, spv::Scope scope) {
  const Stage stage = context.language.stage;
  if (scope == spv::Scope::ShaderCallKHR && !kRayStages.has(stage)) warnOfStage(context, "scope of shader calls");
  if (scope != spv::Scope::Workgroup || kWorkgroupStages.has(stage)) return;
  if (stage != Stage::TessControl) return warnOfStage(context, "workgroup scope");
  if (!usesVulkanMemoryModel(context))
    warnOfStage(context, "workgroup scope without '#pragma use_vulkan_memory_model'");
}

void checkBarrierInStage(Context& context, spv::Op barrier) {
  const bool isSplit = barrier == spv::Op::ControlBarrierArriveINTEL || barrier == spv::Op::ControlBarrierWaitINTEL;
  if (!isSplit || context.language.stage == Stage::Compute) return;
  context.diagnostics.warning({context.location, ""}, "misplaced-call",
                              "SPIR-V has split barriers only in compute shaders, so the module is not valid");
}

void checkStorageInStage(Context& context, const Variable& variable) {
  if (variable.qualifiers.storage == Storage::RayPayload && context.language.stage == Stage::AnyHit && variable.isUsed)
    warnOfStage(context, "payload but the incoming one");
}

void checkSpecializedScopes(Context& context) {
  const spv::ModuleBuilder& module = context.module;
  if (context.specializedScope == Location::None || module.has(Capability::CooperativeMatrixKHR) ||
      module.has(Capability::CooperativeMatrixNV))
    return;
  context.diagnostics.warning({context.specializedScope, ""}, "specialized-scope",
                              "a scope can be a specialization constant only in a module with cooperative matrices, so "
                              "this one is not valid");
}

}  // namespace spry::lower

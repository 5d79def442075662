#include "lower/module/target_rules.h"

#include <algorithm>
#include <string>

#include "lower/module/requirements.h"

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

// The front end reports these where a uniform has such a type; but a parameter or a constructor can have one too.
constexpr Capability kNotInVulkan[] = {Capability::SampledRect, Capability::ImageRect, Capability::Float16ImageAMD};

void reportMissingInStage(Context& context, std::string_view missing) {
  if (!context.language.isVulkan()) return;
  context.diagnostics.invalid(Invalidity::ForClient, {context.location, ""}, Problem::VulkanStageLacks,
                              stageName(context.entry->stage), missing);
}

void reportOldVersion(Context& context, Location location, std::string_view what, Word version) {
  const Word minor = version >> 8 & 0xFF;
  const std::string advice = context.language.isVulkan()
                                 ? context.diagnostics.targetAdvice(static_cast<SpirvVersion>(version))
                                 : context.diagnostics.advice(&SettingNames::spirvVersion, "; use {}1.{}", minor);
  context.diagnostics.invalid(Invalidity::ForSpirv, {location, ""}, Problem::FeatureNeedsSpirv, what, minor, advice);
}

}  // namespace

void VersionWatch::hasAdded(Capability capability) {
  const spv::EnumerantInfo* info = spv::findEnumerant(spv::OperandKind::Capability, word(capability));
  if (info && info->extension.empty() && info->version != spv::kNotInCore) need(info->version, info->name);
  if (!info || std::ranges::count(kNotInVulkan, capability) == 0 || !context_.language.isVulkan() ||
      context_.diagnostics.failsValidation(context_.unit.entry().stage))
    return;
  context_.diagnostics.invalid(Invalidity::ForClient, {here(), ""}, Problem::VulkanTextureKind, info->name);
}

void VersionWatch::hasAdded(std::string_view extension) {
  for (const auto& [name, version] : kExtensionVersions) {
    if (name == extension) need(word(version), name);
  }
  if (context_.globals.isNamingExtensions || allowsExtension(context_.options, extension)) return;
  Diagnostics& diagnostics = context_.diagnostics;
  diagnostics.report({here(), ""}, Problem::ExtensionNotAllowed, extension,
                     diagnostics.advice(&SettingNames::allowedExtensions, "; add {}{}", extension));
}

void VersionWatch::need(Word version, std::string_view what) {
  if (version <= covered_) return;
  covered_ = version;
  reportOldVersion(context_, here(), what, version);
}

Location VersionWatch::here() const {
  return context_.location != Location::None ? context_.location : context_.unit.location;
}

void checkExecutionScope(Context& context, spv::Scope scope) {
  if (kStagesWithWorkgroupScope.has(context.entry->stage)) return;
  if (scope == spv::Scope::Workgroup && context.language.isVulkan())
    return reportMissingInStage(context, "workgroup to wait for");
  if (context.atLeast(V1_3)) return;
  reportOldVersion(context, context.location, format("waiting in a {} shader", stageName(context.entry->stage)),
                   word(V1_3));
}

void checkMemoryScope(Context& context, spv::Scope scope) {
  const Stage stage = context.entry->stage;
  if (scope == spv::Scope::ShaderCallKHR && !kRayStages.has(stage))
    reportMissingInStage(context, "scope of shader calls");
  if (scope != spv::Scope::Workgroup || kWorkgroupStages.has(stage)) return;
  if (stage != Stage::TessControl) return reportMissingInStage(context, "workgroup scope");
  if (!usesVulkanMemoryModel(context))
    reportMissingInStage(context, "workgroup scope without '#pragma use_vulkan_memory_model'");
}

void checkBarrierInStage(Context& context, spv::Op barrier) {
  const bool isSplit = barrier == spv::Op::ControlBarrierArriveINTEL || barrier == spv::Op::ControlBarrierWaitINTEL;
  if (!isSplit || context.entry->stage == Stage::Compute) return;
  context.diagnostics.invalid(Invalidity::ForSpirv, {context.location, ""}, Problem::SplitBarrierOutsideCompute);
}

void checkStorageInStage(Context& context, const Variable& variable) {
  if (variable.qualifiers.storage == Storage::RayPayload && context.entry->stage == Stage::AnyHit && variable.isUsed)
    reportMissingInStage(context, "payload but the incoming one");
}

void reportSharedWorkgroupSize(Context& context) {
  reportOldVersion(context, context.entry->function->location,
                   "a specialized workgroup size beside an entry point with another size", word(V1_6));
}

void checkSpecializedScopes(Context& context) {
  const spv::ModuleBuilder& module = context.module;
  if (context.globals.specializedScope == Location::None || module.has(Capability::CooperativeMatrixKHR) ||
      module.has(Capability::CooperativeMatrixNV))
    return;
  context.diagnostics.invalid(Invalidity::ForSpirv, {context.globals.specializedScope, ""}, Problem::SpecializedScope);
}

}  // namespace spry::lower

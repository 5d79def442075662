// The `shaderc_compile_options_*` functions.
#include <new>

#include "common/versions.h"
#include "libshaderc/handles.h"

using namespace spry;
using namespace spry::compat;

namespace {

constexpr SettingNames kFunctionNames{
    .target = "the target ",
    .spirvVersion = "shaderc_compile_options_set_target_spirv for ",
    .autoBindings = "shaderc_compile_options_set_auto_bind_uniforms",
    .autoLocations = "shaderc_compile_options_set_auto_map_locations",
    .bindingShifts = "shaderc_compile_options_set_binding_base",
    .limits = "shaderc_compile_options_set_limit",
    .optimizeForSize = "shaderc_optimization_level_size",
};

}  // namespace

shaderc_compile_options::shaderc_compile_options() { options.settingNames = kFunctionNames; }

shaderc_compile_options_t shaderc_compile_options_initialize() { return shaderc_compile_options_clone(nullptr); }

shaderc_compile_options_t shaderc_compile_options_clone(shaderc_compile_options_t options) {
  try {
    return options ? new shaderc_compile_options(*options) : new shaderc_compile_options();
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void shaderc_compile_options_release(shaderc_compile_options_t options) { delete options; }

void shaderc_compile_options_add_macro_definition(shaderc_compile_options_t options, const char* name,
                                                  size_t name_length, const char* value, size_t value_length) {
  options->define({name, name_length}, value ? std::string_view(value, value_length) : "");
}

void shaderc_compile_options_set_source_language(shaderc_compile_options_t options, shaderc_source_language language) {
  options->options.source.language =
      language == shaderc_source_language_hlsl ? SourceLanguage::Hlsl : SourceLanguage::Glsl;
}

void shaderc_compile_options_set_forced_version_profile(shaderc_compile_options_t options, int version,
                                                        shaderc_profile profile) {
  if (profile <= shaderc_profile_es) options->hasBadVersion = !options->forceVersion(version, profile);
}

void shaderc_compile_options_set_include_callbacks(shaderc_compile_options_t options,
                                                   shaderc_include_resolve_fn resolver,
                                                   shaderc_include_result_release_fn result_releaser, void* user_data) {
  options->resolveInclude = resolver;
  options->releaseInclude = result_releaser;
  options->includeContext = user_data;
}

void shaderc_compile_options_set_limit(shaderc_compile_options_t options, shaderc_limit limit, int value) {
  if (static_cast<std::size_t>(limit) < settableLimits().size())
    options->options.limits.*settableLimits()[limit].field = value;
}

void shaderc_compile_options_set_suppress_warnings(shaderc_compile_options_t options) { options->hidesWarnings = true; }

void shaderc_compile_options_set_warnings_as_errors(shaderc_compile_options_t options) {
  options->options.warningsAsErrors = true;
}

void shaderc_compile_options_set_target_env(shaderc_compile_options_t options, shaderc_target_env target,
                                            uint32_t version) {
  options->hasBadTarget = !options->setTarget(target, version);
}

void shaderc_compile_options_set_target_spirv(shaderc_compile_options_t options, shaderc_spirv_version version) {
  options->spirv = spirvVersionOf(version);
  options->hasBadSpirv = !options->spirv;
}

void shaderc_compile_options_set_generate_debug_info(shaderc_compile_options_t options) {
  options->options.debug.lines = true;
}

void shaderc_compile_options_set_optimization_level(shaderc_compile_options_t options,
                                                    shaderc_optimization_level level) {
  options->options.optimizer.goal = level == shaderc_optimization_level_performance ? Optimization::Speed
                                    : level == shaderc_optimization_level_size      ? Optimization::Size
                                                                                    : Optimization::Default;
}

void shaderc_compile_options_set_max_id_bound(shaderc_compile_options_t options, uint32_t bound) {
  options->options.maxIdBound = bound;
}

void shaderc_compile_options_set_binding_base(shaderc_compile_options_t options, shaderc_uniform_kind kind,
                                              uint32_t base) {
  options->setBindingBase(kind, base, std::nullopt);
}

void shaderc_compile_options_set_binding_base_for_stage(shaderc_compile_options_t options,
                                                        shaderc_shader_kind shader_kind, shaderc_uniform_kind kind,
                                                        uint32_t base) {
  if (const std::optional<Stage> stage = describeKind(shader_kind).stage) options->setBindingBase(kind, base, stage);
}

void shaderc_compile_options_set_hlsl_register_set_and_binding(shaderc_compile_options_t options, const char* reg,
                                                               const char* set, const char* binding) {
  options->hasBadPlace |= !options->placeRegister(reg, set, binding, std::nullopt);
}

void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(shaderc_compile_options_t options,
                                                                         shaderc_shader_kind shader_kind,
                                                                         const char* reg, const char* set,
                                                                         const char* binding) {
  if (const std::optional<Stage> stage = describeKind(shader_kind).stage)
    options->hasBadPlace |= !options->placeRegister(reg, set, binding, stage);
}

#define SPRY_SWITCH(name, field)                                                            \
  void shaderc_compile_options_set_##name(shaderc_compile_options_t options, bool enable) { \
    options->options.field = enable;                                                        \
  }

SPRY_SWITCH(auto_bind_uniforms, bindings.autoBindings)
SPRY_SWITCH(auto_combined_image_sampler, bindings.autoSampledTextures)
SPRY_SWITCH(auto_map_locations, bindings.autoLocations)
SPRY_SWITCH(hlsl_16bit_types, hlsl.enable16BitTypes)
SPRY_SWITCH(hlsl_functionality1, hlsl.functionality1)
SPRY_SWITCH(hlsl_io_mapping, hlsl.ioMapping)
SPRY_SWITCH(hlsl_offsets, codegen.hlslOffsets)
SPRY_SWITCH(invert_y, codegen.invertY)
SPRY_SWITCH(nan_clamp, codegen.nanClamp)
SPRY_SWITCH(preserve_bindings, optimizer.keepUnusedBindings)
SPRY_SWITCH(vulkan_rules_relaxed, relaxedVulkan.enabled)

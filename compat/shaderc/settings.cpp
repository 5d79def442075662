#include "shaderc/settings.h"

#include "common/stand_in_options.h"
#include "common/versions.h"
#include "support/numbers.h"

namespace spry::compat {
namespace {

// Where shaderc's defaults are not glslang's.
constexpr std::string_view kLimits =
    "MaxLights 8 MaxTextureUnits 2 MaxTextureCoords 8 MaxVertexAttribs 16 MaxVaryingFloats 60 "
    "MaxVertexTextureImageUnits 16 MaxTextureImageUnits 16 MaxFragmentUniformComponents 1024 MaxDrawBuffers 8 "
    "MaxVertexUniformVectors 256 MaxVaryingVectors 15 MaxFragmentUniformVectors 256 MaxComputeUniformComponents 512 "
    "MaxGeometryUniformComponents 512 MaxGeometryVaryingComponents 60 MaxFragmentAtomicCounterBuffers 0 "
    "MaxAtomicCounterBufferSize 32";

// By `shaderc_uniform_kind`.
constexpr ResourceKind kResourceKinds[] = {ResourceKind::Image,         ResourceKind::Sampler,
                                           ResourceKind::Texture,       ResourceKind::UniformBuffer,
                                           ResourceKind::StorageBuffer, ResourceKind::UnorderedAccess};

constexpr std::pair<std::string_view, shaderc_profile> kProfiles[] = {{"", shaderc_profile_none},
                                                                      {"core", shaderc_profile_core},
                                                                      {"compatibility", shaderc_profile_compatibility},
                                                                      {"es", shaderc_profile_es}};

}  // namespace

Settings::Settings() {
  options.source.defaultVersion = {110, Profile::Core};
  options.source.allowInclude = true;
  setStandInDefaults(options);
  tool::parseLimits(kLimits, options.limits);
}

bool Settings::setTarget(shaderc_target_env environment, std::uint32_t version) {
  if (environment == shaderc_target_env_opengl) {
    options.target = {Client::OpenGL};
    return true;
  }
  if (environment == shaderc_target_env_opengl_compat || version == shaderc_env_version_opengl_4_5) return false;
  // As in shaderc, a number that it has no name for, such as one with a patch level, stands for the default.
  const bool isNamed = version <= shaderc_env_version_vulkan_1_4 && (version & 0xFFF) == 0;
  options.target = Target::forVulkan((isNamed ? vulkanVersionOf(version) : std::nullopt).value_or(VulkanVersion::V1_0));
  return true;
}

bool Settings::forceVersion(int number, shaderc_profile profile) {
  const std::optional<LanguageVersion> version = languageVersionOf(number, profile == shaderc_profile_compatibility);
  if (!version ||
      (profile != shaderc_profile_none && (profile == shaderc_profile_es) != (version->profile == Profile::Es)))
    return false;
  options.source.forcedVersion = version;
  return true;
}

void Settings::setBindingBase(shaderc_uniform_kind kind, std::uint32_t base, std::optional<Stage> stage) {
  if (static_cast<std::size_t>(kind) < std::size(kResourceKinds))
    options.bindings.shifts.push_back({kResourceKinds[kind], base, stage});
}

bool Settings::placeRegister(std::string_view name, std::string_view set, std::string_view binding,
                             std::optional<Stage> stage) {
  if (!tool::parseNumber(set) || !tool::parseNumber(binding)) return false;
  options.bindings.resources.push_back(
      {std::string(name), *tool::parseNumber(set), *tool::parseNumber(binding), stage});
  return true;
}

void Settings::define(std::string_view name, std::string_view value) {
  std::erase_if(macros_, [&](const auto& macro) { return macro.first == name; });
  macros_.emplace_back(name, value);
}

Options Settings::resolve() const {
  Options resolved = options;
  for (const auto& [name, value] : macros_) resolved.source.preamble += "#define " + name + ' ' + value + '\n';
  resolved.target.spirv = spirv.value_or(options.target.spirv);
  resolved.relaxedVulkan.enabled &= options.target.client == Client::Vulkan;
  resolved.debug.strip = options.optimizer.goal != Optimization::Default && !options.debug.lines;
  return resolved;
}

Options Settings::resolveFor(SourceLanguage language, std::string_view entryPoint) const {
  Options resolved = resolve();
  resolved.source.language = language;
  if (language == SourceLanguage::Hlsl) {
    resolved.entryPoint = entryPoint;
    resolved.source.forcedVersion.reset();
  } else if (resolved.optimizer.goal == Optimization::Default) {
    // shaderc's bound is a limit of its optimizer.
    resolved.maxIdBound = std::max(resolved.maxIdBound, Options().maxIdBound);
  }
  return resolved;
}

std::span<const tool::Limit> settableLimits() {
  return tool::allLimits().first(shaderc_limit_max_dual_source_draw_buffers_ext + 1);
}

std::optional<std::pair<int, shaderc_profile>> parseVersionAndProfile(std::string_view text) {
  const auto number = static_cast<int>(tool::parseNumber(text.substr(0, 3)).value_or(0));
  if (!languageVersionOf(number)) return std::nullopt;
  for (const auto& [name, profile] : kProfiles) {
    if (text.substr(3) == name) return std::pair(number, profile);
  }
  return std::nullopt;
}

}  // namespace spry::compat

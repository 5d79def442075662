#include "compilers.h"

#include <map>

namespace spry::bench {
namespace {

// In the order of `Stage`.
constexpr shaderc_shader_kind kShaderKinds[] = {
    shaderc_vertex_shader,     shaderc_tess_control_shader, shaderc_tess_evaluation_shader,
    shaderc_geometry_shader,   shaderc_fragment_shader,     shaderc_compute_shader,
    shaderc_raygen_shader,     shaderc_intersection_shader, shaderc_anyhit_shader,
    shaderc_closesthit_shader, shaderc_miss_shader,         shaderc_callable_shader,
    shaderc_task_shader,       shaderc_mesh_shader};

shaderc_shader_kind kindOf(const Shader& shader) { return kShaderKinds[static_cast<std::size_t>(shader.stage)]; }

// From memory, as an engine would have it. Its name is empty if there is no such file.
const IncludedFile& includeBeside(std::string_view includer, std::string_view written) {
  static std::map<std::string, IncludedFile> files;
  const std::string path = std::string(includer.substr(0, includer.rfind('/') + 1)).append(written);
  const auto [entry, isNew] = files.try_emplace(path);
  if (std::optional<std::string> text = isNew ? readFile(path) : std::nullopt)
    entry->second = {path, "", std::make_shared<std::string>(std::move(*text))};
  return entry->second;
}

class ReferenceIncluder : public shaderc::CompileOptions::IncluderInterface {
 public:
  shaderc_include_result* GetInclude(const char* path, shaderc_include_type, const char* includer,
                                     std::size_t) override {
    const IncludedFile& file = includeBeside(includer, path);
    const std::string& text = file.contents();
    return new shaderc_include_result{file.name.data(), file.name.size(), text.data(), text.size(), nullptr};
  }

  void ReleaseInclude(shaderc_include_result* result) override { delete result; }
};

}  // namespace

SpryLibrary::SpryLibrary(bool optimizes, bool usesCache) : compiler_(usesCache ? Compiler(Cache()) : Compiler()) {
  options_.optimizer.goal = optimizes ? Optimization::Speed : Optimization::Default;
  options_.target = Target::forVulkan(VulkanVersion::V1_2);
  options_.bindings.autoBindings = options_.bindings.autoLocations = true;
  options_.source.include = [](const IncludeRequest& request) {
    const IncludedFile& file = includeBeside(request.includer, request.path);
    return file.name.empty() ? std::nullopt : std::optional(file);
  };
}

const Options& SpryLibrary::optionsFor(const Shader& shader) {
  options_.source.language = shader.isHlsl ? SourceLanguage::Hlsl : SourceLanguage::Glsl;
  return options_;
}

std::string SpryLibrary::preprocess(const Shader& shader) {
  return compiler_.preprocess({shader.text, shader.stage, shader.path}, optionsFor(shader)).preprocessed;
}

bool SpryLibrary::run(const Shader& shader, Linkage linkage) {
  options_.linkage = linkage;
  return compiler_.compile({shader.text, shader.stage, shader.path}, optionsFor(shader)).succeeded();
}

ReferenceLibrary::ReferenceLibrary(bool optimizes) {
  options_.SetTargetEnvironment(shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
  options_.SetOptimizationLevel(optimizes ? shaderc_optimization_level_performance : shaderc_optimization_level_zero);
  options_.SetAutoBindUniforms(true);
  options_.SetAutoMapLocations(true);
  options_.SetIncluder(std::make_unique<ReferenceIncluder>());
}

const shaderc::CompileOptions& ReferenceLibrary::optionsFor(const Shader& shader) {
  options_.SetSourceLanguage(shader.isHlsl ? shaderc_source_language_hlsl : shaderc_source_language_glsl);
  return options_;
}

bool ReferenceLibrary::preprocess(const Shader& shader) {
  return compiler_.PreprocessGlsl(shader.text, kindOf(shader), shader.path.c_str(), optionsFor(shader))
             .GetCompilationStatus() == shaderc_compilation_status_success;
}

bool ReferenceLibrary::compile(const Shader& shader) {
  return compiler_.CompileGlslToSpv(shader.text, kindOf(shader), shader.path.c_str(), optionsFor(shader))
             .GetCompilationStatus() == shaderc_compilation_status_success;
}

}  // namespace spry::bench

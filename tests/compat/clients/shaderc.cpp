// A program that uses shaderc. It must tell the same story on either library.
#include <csignal>
#include <functional>
#include <new>
#include <shaderc/shaderc.hpp>

#include "record.h"

namespace {

using shaderc::CompileOptions;

const shaderc::Compiler compiler;

const char* const kEmpty = "#version 450\nvoid main() {}\n";
const char* const kPragma = "#version 450\n#pragma shader_stage(compute)\nvoid main() {}\n";
const char* const kWarns = "#version 450\n#extension GL_unknown : enable\nvoid main() {}\n";
const char* const kResources = R"(#version 450
uniform sampler2D both;
uniform texture2D separate;
uniform sampler filtering;
layout(rgba8) uniform readonly image2D picture;
uniform Light { float power; vec3 direction; };
layout(binding = 1) buffer Data { float data; };
in vec2 uv;
out vec4 colour;
void main() {
  colour = texture(both, uv) + texture(sampler2D(separate, filtering), uv) + imageLoad(picture, ivec2(uv));
  colour.x = min(power, data) * float(gl_MaxDrawBuffers);
})";

class Includer : public CompileOptions::IncluderInterface {
 public:
  shaderc_include_result* GetInclude(const char* path, shaderc_include_type type, const char* from,
                                     size_t depth) override {
    const std::string name = path;
    if (asked_.find(name) == std::string::npos)
      printf("include %s, type %d, from %s, depth %zu\n", path, type, from, depth);
    asked_ += name;
    if (name == "throws.h") throw std::bad_alloc();
    if (name == "standard.h" && type == shaderc_include_type_standard)
      return new shaderc_include_result{"standard.h", 10, "\n", 1, nullptr};
    const char* text = name == "outer.h"   ? "#include <inner.h>\n"
                       : name == "inner.h" ? "#define FOUND 0.75\n"
                       : name == "stage.h" ? "#pragma shader_stage(fragment)\n"
                                           : "it is lost";
    const char* resolved = name == "outer.h"                          ? "lib/outer.h"
                           : name == "lost.h" || name == "standard.h" ? ""
                                                                      : "lib/other.h";
    return new shaderc_include_result{resolved, strlen(resolved), text, strlen(text), nullptr};
  }
  void ReleaseInclude(shaderc_include_result* result) override { delete result; }

 private:
  std::string asked_;
};

std::string compile(const char* name, const std::string& text, shaderc_shader_kind kind,
                    const std::function<void(CompileOptions&)>& choose = nullptr) {
  CompileOptions options;
  options.SetIncluder(std::unique_ptr<Includer>(new Includer()));
  if (choose) choose(options);
  const shaderc::SpvCompilationResult result =
      compiler.CompileGlslToSpv(text, kind, "a.glsl", "shade", CompileOptions(options));
  printf("%s: status %d\n", name, result.GetCompilationStatus());
  if (!result.begin()) puts("no bytes");
  if (result.begin() != result.end())
    record_module(name, result.begin(), static_cast<size_t>(result.end() - result.begin()));
  if (result.GetErrorMessage().find(" : ") != std::string::npos) {
    printf("%zu warnings, %zu errors\n", result.GetNumWarnings(), result.GetNumErrors());
    record_message(name, result.GetErrorMessage().c_str(), " '");
  }
  return result.GetErrorMessage();
}

void automatic(CompileOptions& options) {
  options.SetAutoBindUniforms(true);
  options.SetAutoMapLocations(true);
}

void tryStages() {
  for (int kind = shaderc_vertex_shader; kind <= shaderc_glsl_default_mesh_shader; ++kind) {
    const char* text = R"(#version 460
#if defined GL_GEOMETRY_SHADER
layout(points) in; layout(points, max_vertices = 1) out;
#elif defined GL_TESSELLATION_CONTROL_SHADER
layout(vertices = 1) out;
#elif defined GL_TESSELLATION_EVALUATION_SHADER
layout(quads) in;
#endif
void main() {})";
    const bool isMesh = kind == shaderc_mesh_shader || kind == shaderc_glsl_default_mesh_shader;
    const bool isTask = kind == shaderc_task_shader || kind == shaderc_glsl_default_task_shader;
    if (isTask)
      text = "#version 460\n#extension GL_EXT_mesh_shader : require\nvoid main() { EmitMeshTasksEXT(1, 1, 1); }";
    if (isMesh)
      text =
          "#version 460\n#extension GL_EXT_mesh_shader : require\nlayout(points, max_vertices = 1, max_primitives = 1) "
          "out; void main() {}";
    if (kind >= shaderc_raygen_shader && !isMesh && !isTask)
      text = "#version 460\n#extension GL_EXT_ray_tracing : require\nvoid main() {}";
    compile(
        ("kind" + std::to_string(kind)).c_str(), text, static_cast<shaderc_shader_kind>(kind),
        [](CompileOptions& o) { o.SetTargetEnvironment(shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2); });
  }
  compile("pragma-inferred", kPragma, shaderc_glsl_infer_from_source);
  compile("pragma-wins", kPragma, shaderc_glsl_default_vertex_shader);
  compile("pragma-loses", kPragma, shaderc_vertex_shader);
  compile("pragma-included", "#version 450\n#include \"stage.h\"\nvoid main() {}", shaderc_glsl_default_vertex_shader);
}

void tryMessages() {
  const shaderc_shader_kind kind = shaderc_fragment_shader;
  compile("error", "#version 450\nvoid main() {\n  missing = 1;\n}", kind);
  compile("no-main", "#version 450\n", kind);
  compile("warning", kWarns, kind);
  compile("as-error", kWarns, kind, [](CompileOptions& o) { o.SetWarningsAsErrors(); });
  compile("hidden", kWarns, kind, [](CompileOptions& o) { o.SetWarningsAsErrors(), o.SetSuppressWarnings(); });
  compile("not-extra", "#version 450\nvoid main() { float unset; gl_FragDepth = unset; }", kind);
  compile("included", "#version 450\n#include \"outer.h\"\nvoid main() { gl_FragDepth = FOUND; }", kind);
  compile("standard", "#version 450\n#include \"standard.h\"\nvoid main() {}", kind);
  compile("throws", "#version 450\n#include \"throws.h\"\nvoid main() {}", kind);
  record_message("nameless", compiler.CompileGlslToSpv("#version 450\nint a = b;", kind, "").GetErrorMessage().c_str(),
                 " '");
  const std::string log = compile("lost", "#version 450\n#include \"lost.h\"\nvoid main() {}", kind);
  printf("has the includer's reason: %d\n", log.find("it is lost") != std::string::npos);
}

void tryOptions() {
  const shaderc_shader_kind kind = shaderc_fragment_shader;
  compile("unbound", "#version 450\nuniform sampler2D map;\nvoid main() {}", kind);
  compile("automatic", kResources, kind, automatic);
  compile("shifted", kResources, kind, [](CompileOptions& o) {
    automatic(o);
    for (unsigned uniform = 0; uniform <= shaderc_uniform_kind_unordered_access_view; ++uniform)
      o.SetBindingBase(static_cast<shaderc_uniform_kind>(uniform), 10 * (uniform + 1));
    o.SetBindingBaseForStage(shaderc_fragment_shader, shaderc_uniform_kind_image, 70);
    o.SetBindingBaseForStage(shaderc_vertex_shader, shaderc_uniform_kind_sampler, 80);
  });
  compile("varied", kResources, kind, [](CompileOptions& o) {
    automatic(o);
    o.SetLimit(shaderc_limit_max_draw_buffers, 3);
    o.SetNanClamp(true);
    o.SetHlslOffsets(true);
    o.SetGenerateDebugInfo();
    o.SetTargetSpirv(shaderc_spirv_version_1_4);
    o.SetTargetEnvironment(shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_3);
  });
  compile("macros", "void main() { gl_Position = vec4(A B); }", shaderc_vertex_shader, [](CompileOptions& o) {
    o.AddMacroDefinition("A", "0.25");
    o.AddMacroDefinition("A", "0.5");
    o.AddMacroDefinition("B");
    o.SetForcedVersionProfile(310, shaderc_profile_es);
    o.SetInvertY(true);
  });
  compile("relaxed", "#version 450\nuniform float depth;\nvoid main() { gl_FragDepth = depth; }", kind,
          [](CompileOptions& o) { automatic(o), o.SetVulkanRulesRelaxed(true); });
  const char* calls =
      "#version 450\nlayout(binding = 7) uniform sampler2D unused;\nfloat twice(float x) { return x + x; }\n"
      "void main() { gl_FragDepth = twice(gl_FragCoord.z); }";
  compile("optimized", calls, kind,
          [](CompileOptions& o) { o.SetOptimizationLevel(shaderc_optimization_level_performance); });
  compile("preserved", calls, kind, [](CompileOptions& o) {
    o.SetOptimizationLevel(shaderc_optimization_level_size), o.SetPreserveBindings(true);
  });
  compile("opengl", kEmpty, kind, [](CompileOptions& o) { o.SetTargetEnvironment(shaderc_target_env_opengl, 0); });
  compile("compatibility", kEmpty, kind,
          [](CompileOptions& o) { o.SetTargetEnvironment(shaderc_target_env_opengl_compat, 0); });
}

void tryUnusualValues() {
  const shaderc_shader_kind kind = shaderc_fragment_shader;
  for (const uint32_t version : {1U, 450U, shaderc_env_version_vulkan_1_2 + 131U, 2U << 22}) {
    compile(("target" + std::to_string(version)).c_str(), kEmpty, kind,
            [&](CompileOptions& o) { o.SetTargetEnvironment(shaderc_target_env_vulkan, version); });
  }
  compile("unknown-spirv", kEmpty, kind,
          [](CompileOptions& o) { o.SetTargetSpirv(static_cast<shaderc_spirv_version>(0x10700)); });
  compile("unknown-limit", kEmpty, kind, [](CompileOptions& o) { o.SetLimit(static_cast<shaderc_limit>(120), 1); });
  const auto force500 = [](CompileOptions& o) { o.SetForcedVersionProfile(500, shaderc_profile_none); };
  compile("forced-unknown", kEmpty, kind, force500);
  compile("forced-again", kEmpty, kind,
          [&](CompileOptions& o) { force500(o), o.SetForcedVersionProfile(450, shaderc_profile_none); });
  compile("forced-hlsl", "void shade() {}", kind,
          [&](CompileOptions& o) { force500(o), o.SetSourceLanguage(shaderc_source_language_hlsl); });
}

void asHlsl(CompileOptions& options) {
  options.SetSourceLanguage(shaderc_source_language_hlsl);
  options.AddMacroDefinition("SCALE", "0.5");
}

void tryHlsl() {
  const shaderc_shader_kind kind = shaderc_fragment_shader;
  compile("hlsl", hlsl_text, kind, asHlsl);
  compile("hlsl-pragma", std::string("#pragma shader_stage(fragment)\n#include \"outer.h\"\n") + hlsl_text,
          shaderc_glsl_infer_from_source, asHlsl);
  compile("hlsl-shifted", hlsl_text, kind, [](CompileOptions& o) {
    asHlsl(o);
    o.SetHlslIoMapping(true);
    o.SetBindingBase(shaderc_uniform_kind_texture, 10);
    o.SetBindingBase(shaderc_uniform_kind_sampler, 20);
    o.SetBindingBase(shaderc_uniform_kind_unordered_access_view, 30);
  });
  compile("hlsl-placed", hlsl_text, kind, [](CompileOptions& o) {
    asHlsl(o);
    o.SetHlslRegisterSetAndBinding("t1", "4", "5");
    o.SetHlslRegisterSetAndBindingForStage(shaderc_vertex_shader, "s2", "6", "7");
  });
}

void tryText() {
  const auto expanded =
      compiler.PreprocessGlsl("#version 450\n#define A 1\nint a = A;", shaderc_vertex_shader, "a", CompileOptions());
  printf("%s", std::string(expanded.begin(), expanded.end()).c_str());
  const auto assembly = compiler.CompileGlslToSpvAssembly(kEmpty, shaderc_vertex_shader, "a", CompileOptions());
  const auto assembled = compiler.AssembleToSpv(std::string(assembly.begin(), assembly.end()));
  printf("assembly: status %d, then %d\n", assembly.GetCompilationStatus(), assembled.GetCompilationStatus());
  record_module("assembled", assembled.begin(), static_cast<size_t>(assembled.end() - assembled.begin()));
  printf("bad assembly: status %d\n", compiler.AssembleToSpv("OpNonsense").GetCompilationStatus());
  printf("no result: status %d\n", shaderc::SpvCompilationResult().GetCompilationStatus());
  for (const char* text : {"450", "310es", "150compatibility", "451", "450x", ""}) {
    int version = 0;
    shaderc_profile profile = shaderc_profile_none;
    if (shaderc_parse_version_profile(text, &version, &profile)) printf("'%s' is %d, %d\n", text, version, profile);
  }
  unsigned version = 0;
  unsigned revision = 0;
  shaderc_get_spv_version(&version, &revision);
  printf("SPIR-V %x.%u\n", version, revision);
}

}  // namespace

int main() {
  tryStages();
  tryMessages();
  tryOptions();
  tryUnusualValues();
  tryHlsl();
  tryText();
  std::signal(SIGCHLD, SIG_IGN);
  tryText();
}

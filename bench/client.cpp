// client shaderc|shaderc-O|glslang same|fresh FILE...
//
// Prints the processor seconds of one warm compile of each file. It is run once on our libraries and once on the
// reference's. With `fresh`, no two compiles begin alike, so that a cache cannot help.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <cstdio>
#include <ctime>
#include <fstream>
#include <iterator>
#include <map>
#include <shaderc/shaderc.hpp>
#include <string>

namespace {

struct Stage {
  shaderc_shader_kind kind;
  EShLanguage language;
};

Stage stageOf(const std::string& path) {
  const std::map<std::string, Stage> stages{{"vert", {shaderc_vertex_shader, EShLangVertex}},
                                            {"tesc", {shaderc_tess_control_shader, EShLangTessControl}},
                                            {"tese", {shaderc_tess_evaluation_shader, EShLangTessEvaluation}},
                                            {"geom", {shaderc_geometry_shader, EShLangGeometry}},
                                            {"frag", {shaderc_fragment_shader, EShLangFragment}},
                                            {"comp", {shaderc_compute_shader, EShLangCompute}}};
  return stages.at(path.substr(path.rfind('.') + 1));
}

class Client {
 public:
  explicit Client(const std::string& library) : isGlslang_(library == "glslang") {
    options_.SetTargetEnvironment(shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
    options_.SetAutoBindUniforms(true);
    options_.SetAutoMapLocations(true);
    if (library == "shaderc-O") options_.SetOptimizationLevel(shaderc_optimization_level_performance);
  }

  bool compile(const std::string& text, Stage stage) const {
    if (isGlslang_) return throughGlslang(text.c_str(), stage.language);
    return compiler_.CompileGlslToSpv(text, stage.kind, "shader", options_).GetCompilationStatus() ==
           shaderc_compilation_status_success;
  }

 private:
  static bool throughGlslang(const char* text, EShLanguage language) {
    const auto rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
    glslang::TShader shader(language);
    shader.setStrings(&text, 1);
    shader.setEnvInput(glslang::EShSourceGlsl, language, glslang::EShClientVulkan, 100);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_2);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_5);
    shader.setAutoMapBindings(true);
    shader.setAutoMapLocations(true);
    glslang::TProgram program;
    program.addShader(&shader);
    if (!shader.parse(GetDefaultResources(), 100, false, rules) || !program.link(rules) || !program.mapIO())
      return false;
    std::vector<unsigned> words;
    glslang::GlslangToSpv(*program.getIntermediate(language), words);
    return !words.empty();
  }

  bool isGlslang_;
  shaderc::Compiler compiler_;
  shaderc::CompileOptions options_;
};

// 0 if it does not compile.
double secondsFor(const Client& client, const std::string& path, bool isFresh) {
  constexpr int kWarmingCalls = 3;
  std::ifstream file(path, std::ios::binary);
  std::string text{std::istreambuf_iterator<char>(file), {}};
  const std::size_t mark = text.find('\n') + 3;
  text.insert(mark - 2, "//         \n");
  const Stage stage = stageOf(path);
  std::clock_t start = 0;
  for (int call = 0;; ++call) {
    if (call == kWarmingCalls) start = std::clock();
    if (isFresh) text.replace(mark, std::to_string(call).size(), std::to_string(call));
    if (!client.compile(text, stage)) return 0;
    if (call < kWarmingCalls || call % 4 != 3) continue;
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    if (seconds > 0.02) return seconds / (call + 1 - kWarmingCalls);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 3) return 1;
  glslang::InitializeProcess();
  const Client client(argv[1]);
  for (int i = 3; i < argc; ++i) {
    const double seconds = secondsFor(client, argv[i], std::string(argv[2]) == "fresh");
    if (seconds == 0) return std::fprintf(stderr, "%s does not compile\n", argv[i]), 1;
    std::printf("%g\n", seconds);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

// client shaderc|shaderc-O|glslang same|fresh FILE...
//
// Prints the processor seconds of one warm compile of each file. It is run once on our libraries and once on the
// reference's. With `fresh`, no two compiles begin alike, so that a cache cannot help. For glslang, `A+B` is a
// program of two files.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <iterator>
#include <list>
#include <map>
#include <shaderc/shaderc.hpp>
#include <sstream>
#include <string>
#include <vector>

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

struct File {
  std::string text;
  Stage stage;

  /// Where a number may be written, in a comment on the second line.
  std::size_t mark() const { return text.find('\n') + 3; }
};

std::vector<File> readProgram(const std::string& paths) {
  std::vector<File> files;
  std::istringstream list(paths);
  for (std::string path; std::getline(list, path, '+');) {
    std::ifstream stream(path, std::ios::binary);
    File& file = files.emplace_back(File{{std::istreambuf_iterator<char>(stream), {}}, stageOf(path)});
    file.text.insert(file.mark() - 2, "//         \n");
  }
  return files;
}

class Client {
 public:
  explicit Client(const std::string& library) : isGlslang_(library == "glslang") {
    options_.SetTargetEnvironment(shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
    options_.SetAutoBindUniforms(true);
    options_.SetAutoMapLocations(true);
    if (library == "shaderc-O") options_.SetOptimizationLevel(shaderc_optimization_level_performance);
  }

  bool compile(const std::vector<File>& files) const {
    if (isGlslang_) return throughGlslang(files);
    const auto& [text, stage] = files.front();
    return compiler_.CompileGlslToSpv(text, stage.kind, "shader", options_).GetCompilationStatus() ==
           shaderc_compilation_status_success;
  }

 private:
  static bool throughGlslang(const std::vector<File>& files) {
    const auto rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
    std::list<glslang::TShader> shaders;
    glslang::TProgram program;
    for (const auto& [source, stage] : files) {
      glslang::TShader& shader = shaders.emplace_back(stage.language);
      const char* text = source.c_str();
      shader.setStrings(&text, 1);
      shader.setEnvInput(glslang::EShSourceGlsl, stage.language, glslang::EShClientVulkan, 100);
      shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_2);
      shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_5);
      shader.setAutoMapBindings(true);
      shader.setAutoMapLocations(true);
      program.addShader(&shader);
      if (!shader.parse(GetDefaultResources(), 100, false, rules)) return false;
    }
    if (!program.link(rules) || !program.mapIO()) return false;
    return std::all_of(files.begin(), files.end(), [&](const File& file) {
      std::vector<unsigned> words;
      glslang::GlslangToSpv(*program.getIntermediate(file.stage.language), words);
      return !words.empty();
    });
  }

  bool isGlslang_;
  shaderc::Compiler compiler_;
  shaderc::CompileOptions options_;
};

// 0 if it does not compile.
double secondsFor(const Client& client, const std::string& paths, bool isFresh) {
  constexpr int kWarmingCalls = 3;
  std::vector<File> files = readProgram(paths);
  std::clock_t start = 0;
  for (int call = 0;; ++call) {
    if (call == kWarmingCalls) start = std::clock();
    for (File& file : files) {
      if (isFresh) file.text.replace(file.mark(), std::to_string(call).size(), std::to_string(call));
    }
    if (!client.compile(files)) return 0;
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

#include "shaders.h"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>

namespace spry::test {
namespace {

namespace fs = std::filesystem;

std::string contentsOf(const fs::path& path) {
  std::ifstream stream(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

std::optional<IncludedFile> includeNearby(const IncludeRequest& request) {
  const fs::path path = (fs::path(request.includer).parent_path() / request.path).lexically_normal();
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return std::nullopt;
  return IncludedFile{path.string(), contentsOf(path)};
}

}  // namespace

std::vector<Shader> testShaders() {
  std::vector<Shader> shaders;
  for (const char* folder : {"cases", "execution"}) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(fs::path(SPRY_TESTS_FOLDER) / folder)) {
      const fs::path& path = entry.path();
      const bool isHlsl = path.extension() == ".hlsl";
      const std::string suffix = (isHlsl ? path.stem() : path).extension().string();
      const std::optional<Stage> stage = suffix.empty() ? std::nullopt : stageFromSuffix(suffix.substr(1));
      if (!stage) continue;
      Shader& shader = shaders.emplace_back(Shader{path.string(), contentsOf(path), *stage, {}});
      Options& options = shader.options;
      options.source.language = isHlsl ? SourceLanguage::Hlsl : SourceLanguage::Glsl;
      options.source.include = includeNearby;
      options.target = Target::forVulkan(VulkanVersion::V1_3);
      options.bindings.autoBindings = options.bindings.autoLocations = true;
    }
  }
  return shaders;
}

std::string describe(const Result& result) {
  std::string text = (result.succeeded() ? "succeeded\n" : "failed\n") + result.preprocessed + result.tree;
  for (const Diagnostic& diagnostic : result.diagnostics) {
    text += render(diagnostic, DiagnosticStyle::Annotated);
    for (const auto& [position, replacement] : diagnostic.fixes) text += std::to_string(position.column) + replacement;
  }
  for (const std::string& name : result.includedFiles) text += name + '\n';
  for (const Module& module : result.modules) {
    for (const std::uint32_t word : module.words) text += std::to_string(word) + ' ';
  }
  return text;
}

}  // namespace spry::test

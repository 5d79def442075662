#include "lsp/project/guesses.h"

#include <algorithm>

#include "lsp/project/command_lines.h"
#include "spry/inputs.h"
#include "support/paths.h"
#include "support/usage_error.h"

namespace spry::lsp {
namespace {

constexpr std::string_view kHlslSuffixes[] = {".hlsl", ".hlsli", ".fx", ".fxh", ".usf", ".ush"};
constexpr std::string_view kOtherSuffixes[] = {".glsl", ".hlsl", ".fx",  ".usf", ".vs", ".fs",
                                               ".gs",   ".vsh",  ".fsh", ".gsh", ".csh"};

// As the last letters of a word in a file's name, in capitals, or as a whole word.
constexpr std::pair<std::string_view, Stage> kStageMarks[] = {
    {"VS", Stage::Vertex},    {"VSH", Stage::Vertex},     {"PS", Stage::Fragment},       {"FS", Stage::Fragment},
    {"FSH", Stage::Fragment}, {"CS", Stage::Compute},     {"CSH", Stage::Compute},       {"GS", Stage::Geometry},
    {"GSH", Stage::Geometry}, {"HS", Stage::TessControl}, {"DS", Stage::TessEvaluation}, {"MS", Stage::Mesh},
    {"AS", Stage::Task}};

std::string suffixOf(const std::string& path) { return tool::nameOf(tool::pathOf(path).extension()); }

bool isHlsl(const Text& text, const Settings& settings) {
  if (settings.language) return settings.language == SourceLanguage::Hlsl;
  if (settings.dialect == "dxc" || std::ranges::count(kHlslSuffixes, suffixOf(text.path())) > 0) return true;
  // A stage's suffix, or that of a header, serves both languages.
  const auto count = [&](std::initializer_list<const char*> words) {
    return std::ranges::count_if(words, [&](const char* word) { return text.hasWord(word); });
  };
  return suffixOf(text.path()) != ".glsl" && !text.hasWord("#version") &&
         count({"float2", "float3", "float4", "float4x4", "register", "numthreads"}) >
             count({"vec2", "vec3", "vec4", "layout"});
}

std::vector<Stage> stagesInName(const std::string& path) {
  const std::string name = fileNameOf(path);
  std::vector<Stage> stages;
  for (std::size_t start = 0, end = 0; start < name.size(); start = end + 1) {
    end = std::min(name.find_first_of("._-", start), name.size());
    const std::string_view word = std::string_view(name).substr(start, end - start);
    if (const std::optional<Stage> stage = stageFromSuffix(word)) stages.push_back(*stage);
    for (const auto& [mark, stage] : kStageMarks) {
      if (word.ends_with(mark) ||
          std::ranges::equal(word, mark, [](char a, char b) { return (a | 0x20) == (b | 0x20); }))
        stages.push_back(stage);
    }
  }
  return stages;
}

class Guesser {
 public:
  Guesser(const Text& text, const Settings& settings, Files& files)
      : text_(text), settings_(settings), isHlsl_(isHlsl(text, settings)) {
    Readings readings;
    for (const auto& [name, defines] :
         settings.permutations.empty() ? decltype(settings.permutations)(1) : settings.permutations) {
      std::vector<Setup> parsed = setupsOf(commandLine(defines), files, readings);
      if (parsed.empty()) throw tool::UsageError("these arguments compile nothing");
      Setup& base = bases_.emplace_back(std::move(parsed.back()));
      base.writtenPath = base.path = text.path();
      base.label = name;
      base.isOnlyOnRequest = bases_.size() > 1;
      base.includeFolders.push_back(settings.folder);
      base.options.source.language = isHlsl_ ? SourceLanguage::Hlsl : SourceLanguage::Glsl;
    }
    stage_ = settings.stage         ? settings.stage
             : bases_.front().stage ? bases_.front().stage
                                    : tool::stageOfFile(text.path());
  }

  Setups asShader() {
    const bool isStated = settings_.stage || (isHlsl_ && bases_.front().stage && !settings_.arguments.empty());
    const Setup::Origin origin = isStated ? Setup::Origin::Build : Setup::Origin::Guess;
    if (!isStated && isHlsl_ && text_.body().find("[shader(") != std::string_view::npos) add(std::nullopt, origin);
    if (!isStated && !isHlsl_ && !hasVersion() && !(stage_ && text_.hasWord("main"))) return {};
    for (const Stage stage : likelyStages(!isHlsl_ || text_.hasWord(entryPoint()))) add(stage, origin);
    return std::move(setups_);
  }

  Setups alone() {
    if (isHlsl_) {
      add(std::nullopt, Setup::Origin::Alone);
    } else if (!stage_ || !hasVersion()) {
      for (const Stage stage : likelyStages(true)) add(stage, Setup::Origin::Alone);
    }
    return std::move(setups_);
  }

 private:
  bool hasVersion() const { return text_.hasWord("#version"); }
  std::string entryPoint() const { return settings_.entryPoint.empty() ? "main" : settings_.entryPoint; }

  std::vector<Stage> likelyStages(bool triesAll) const {
    if (stage_) return {*stage_};
    std::vector<Stage> stages = stagesInName(text_.path());
    for (const Stage common : {Stage::Fragment, Stage::Vertex, Stage::Compute}) {
      // Nothing else would tell that the stage is wrong.
      const bool isUnlikely =
          isHlsl_ && common != Stage::Compute &&
          (text_.hasWord("numthreads") || (common == Stage::Fragment && text_.hasWord("SV_VertexID")));
      if (triesAll && !isUnlikely && std::ranges::count(stages, common) == 0) stages.push_back(common);
    }
    return stages;
  }

  // Without arguments, it takes all that any build for Vulkan could.
  CommandLine commandLine(const std::vector<std::string>& defines) const {
    const std::string dialect = !settings_.dialect.empty() ? settings_.dialect : isHlsl_ ? "dxc" : "glslang";
    std::vector<std::string> words;
    if (dialect == "dxc") {
      words = {"dxc", "-spirv", "-fspv-target-env=vulkan1.3", "-Tlib_6_8"};
    } else if (dialect == "glslc") {
      words = {"glslc", "--target-env=vulkan1.3"};
    } else {
      words = {"spry", "--allow-include"};
      if (settings_.arguments.empty()) words.insert(words.end(), {"--target-env", "vulkan1.3", "--amb", "--aml"});
    }
    for (const auto* more : {&settings_.arguments, &settings_.definesAndFolders, &defines})
      words.insert(words.end(), more->begin(), more->end());
    words.push_back("./" + fileNameOf(text_.path()));
    return {settings_.folder, std::move(words)};
  }

  void add(std::optional<Stage> stage, Setup::Origin origin) {
    for (Setup setup : bases_) {
      Options& options = setup.options;
      setup.stage = stage;
      setup.origin = origin;
      setup.isOnlyOnRequest &= origin != Setup::Origin::Build;
      const bool isAlone = origin == Setup::Origin::Alone;
      const std::string what = stage ? std::string(stageName(*stage)) : isAlone ? "HLSL" : "library";
      setup.label = (setup.label.empty() ? what : setup.label + ", " + what) + (isAlone ? ", on its own" : "");
      if (isHlsl_) options.hlsl.allEntryPoints = !stage && !isAlone;
      if (isHlsl_ && stage && (options.hlsl.entryPoints.empty() || !settings_.entryPoint.empty() || settings_.stage))
        options.hlsl.entryPoints = {{entryPoint(), stage}};
      if (isAlone) leaveOutEntryPoint(options);
      setups_.push_back(std::make_shared<Setup>(setup));
      if (isHlsl_ || origin == Setup::Origin::Build || !settings_.arguments.empty() || !settings_.dialect.empty())
        continue;
      options.target.client = Client::None;
      setup.label += ", for OpenGL";
      setups_.push_back(std::make_shared<Setup>(setup));
    }
  }

  void leaveOutEntryPoint(Options& options) const {
    options.linkage = Linkage::None;
    options.source.defaultVersion = {460, Profile::Core};
    options.hlsl.entryPoints.clear();
    if (isHlsl_) options.entryPoint = options.sourceEntryPoint = "";
  }

  const Text& text_;
  const Settings& settings_;
  bool isHlsl_;
  std::optional<Stage> stage_;
  /// One for each permutation.
  std::vector<Setup> bases_;
  Setups setups_;
};

}  // namespace

bool hasShaderSuffix(const std::string& path) {
  return tool::stageOfFile(path) || std::ranges::count(kOtherSuffixes, suffixOf(path)) > 0;
}

Setups guessSetups(const Text& text, const Settings& settings, Files& files) {
  return Guesser(text, settings, files).asShader();
}

Setups setupsAlone(const Text& text, const Settings& settings, Files& files) {
  return Guesser(text, settings, files).alone();
}

}  // namespace spry::lsp

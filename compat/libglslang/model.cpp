#include "libglslang/model.h"

#include <algorithm>

#include "common/stand_in_options.h"
#include "libglslang/gathering.h"
#include "libglslang/habits.h"
#include "libglslang/run_options.h"
#include "support/files.h"

namespace spry::compat {
namespace {

static_assert(EShLangMesh == static_cast<int>(Stage::Mesh));

constexpr SettingNames kFunctionNames{
    .target = "setEnvClient and setEnvTarget for ",
    .spirvVersion = "setEnvTarget for ",
    .forVulkan = "setEnvClient",
    .forSpirv = "setEnvClient",
    .entryPoint = "setEntryPoint",
    .autoBindings = "setAutoMapBindings",
    .autoLocations = "setAutoMapLocations",
    .bindingShifts = "setShiftBinding",
    .defaultUniformBlock = "setGlobalUniformBinding",
    .limits = "TBuiltInResource",
    .optimizeForSize = "SpvOptions::optimizeSize",
    .dx9Compatible = "EShMsgHlslDX9Compatible",
};

// Such a run cannot answer for the steps before it.
bool hasOwnRules(const Generation& generation) { return generation.needsModule || generation.isLibrary; }

bool isAmong(const Diagnostic& diagnostic, std::span<const Diagnostic> others) {
  return std::ranges::any_of(others, [&](const Diagnostic& other) {
    return other.message == diagnostic.message && other.position.lineText == diagnostic.position.lineText &&
           other.position.column == diagnostic.position.column;
  });
}

}  // namespace

Shader::Shader(EShLanguage language) : stage(static_cast<Stage>(language)), rules(stage) {
  setStandInDefaults(options);
  options.settingNames = kFunctionNames;
}

void Shader::append(std::string_view string, const char* stringName, bool isFirst) {
  const std::optional<std::string> given = stringName ? std::optional<std::string>(stringName) : std::nullopt;
  if (isFirst) {
    name = given;
  } else {
    options.source.laterStrings.push_back({text.size(), given});
  }
  text += string;
}

Source Shader::source(const Options* own) const { return {text, rules, name ? *name : fallbackName, own}; }

bool Shader::placesResources() const {
  const BindingOptions& bindings = options.bindings;
  return !bindings.shifts.empty() || !bindings.defaultSets.empty() || !bindings.resources.empty();
}

Run Program::compileAnew(const Run::Key& key, const IncludeCallback& includes) const {
  const auto give = [&](Result result) { return Run{key, std::make_shared<const Result>(std::move(result))}; };
  const auto refuse = [&](std::string message) {
    return give({Status::LinkFailed, {}, {errorSaying(std::move(message))}});
  };
  if (shaders.empty()) return give({});
  std::vector<Options> own;
  for (const auto& shader : shaders) {
    if (!shader->isParsed && !includes) return refuse("a shader has not been parsed without errors");
    if (!shader->complaint.empty()) return refuse(shader->complaint);
    own.push_back(optionsFor(*shader, key));
    if (includes) own.back().source.include = includes;
  }
  if (shaders.size() == 1) return give(sharedCompiler().compile(shaders.front()->source(), own.front()));
  const Options whole = mergeOptions(own);
  std::vector<Source> sources;
  for (std::size_t i = 0; i < shaders.size(); ++i) {
    if (own[i].target.client != whole.target.client)
      return refuse("the shaders of a program must have the same client");
    own[i].target = whole.target;
    sources.push_back(shaders[i]->source(&own[i]));
  }
  return give(sharedCompiler().compile(sources, whole));
}

Run::Key Program::keyFor(Generation generation, std::optional<int> reflection, bool withMapping) const {
  Run::Key key{generation, reflection};
  key.messages = static_cast<unsigned>(messages) &
                 (EShMsgKeepUncalled | EShMsgAST | EShMsgValidateCrossStageIO | EShMsgLinkTimeOptimization);
  bool lacksClient = false;
  for (const auto& shader : shaders) {
    key.revision += shader->revision;
    key.isMapped |= withMapping && shader->placesResources();
    lacksClient |= shader->options.target.client == Client::None;
  }
  key.generation.needsModule &= lacksClient;
  return key;
}

std::optional<Run::Key> Program::likelyKey() const {
  const Habits habits = lastHabits();
  const Run::Key key = keyFor(habits.generation, habits.reflection, mapsIo || habits.mapsIo);
  return hasOwnRules(key.generation) || (messages & EShMsgAST) ? std::nullopt : std::optional(key);
}

std::optional<Result> Program::parseAhead(const IncludeCallback& includes) const {
  Shader& shader = *shaders.front();
  shader.alone = {};
  shader.gathering = nullptr;
  const std::optional<Run::Key> key = likelyKey();
  if (!key || !shader.complaint.empty()) return std::nullopt;
  if (!lastHabits().linksAlone[shader.stageIndex()] && shader.rules == shader.stage)
    return Gathering::add(shader, *key, includes);
  const Run run = compileAnew(*key, includes);
  if (!run.result->succeeded()) return std::nullopt;
  shader.alone = run;
  const std::vector<Diagnostic>& all = run.result->diagnostics;
  return Result{.diagnostics = {all.begin(), all.end() - static_cast<std::ptrdiff_t>(run.result->lateWarningCount)}};
}

Run Program::finishParse() {
  if (shaders.empty() || !shaders.front()->isParsed) return {};
  changeHabits([&](Habits& habits) {
    for (const auto& shader : shaders) habits.linksAlone[shader->stageIndex()] = shaders.size() == 1;
  });
  const Shader& first = *shaders.front();
  if (shaders.size() == 1 && first.alone.result) return first.alone;
  const std::optional<Run::Key> key = likelyKey();
  if (!key) return {};
  std::optional<Result> linked = first.gathering ? first.gathering->link(shaders, *key) : std::nullopt;
  if (!linked) return compileAnew(*key);
  return linked->succeeded() ? Run{*key, std::make_shared<const Result>(std::move(*linked))} : Run();
}

template <class Fits>
Program::Step Program::answer(const Run::Key& key, Fits fits) {
  if (!last_.result) last_ = finishParse();
  const bool isSameProgram = last_.key.revision == key.revision && last_.key.messages == key.messages;
  if (!last_.result || (last_.key != key && !(isSameProgram && last_.isQuiet() && fits(last_.key))))
    last_ = compileAnew(key);
  Step step{last_.result};
  for (const Diagnostic& diagnostic : last_.result->diagnostics) {
    const auto hadIt = [&](const auto& shader) { return isAmong(diagnostic, shader->diagnostics); };
    const bool isOld = isAmong(diagnostic, reported_) || std::ranges::any_of(shaders, hadIt);
    if (diagnostic.severity == Severity::Error || !isOld) step.diagnostics.push_back(diagnostic);
  }
  reported_.insert(reported_.end(), step.diagnostics.begin(), step.diagnostics.end());
  return step;
}

Program::Step Program::check() {
  const std::lock_guard lock(mutex_);
  const Run::Key key = keyFor({}, std::nullopt, mapsIo);
  return answer(
      key, [&](const Run::Key& done) { return !hasOwnRules(done.generation) && (done.isMapped || !key.isMapped); });
}

Program::Step Program::reflect(int options) {
  const std::lock_guard lock(mutex_);
  changeHabits([&](Habits& habits) { habits.reflection = reflection_ = options; });
  const Run::Key key = keyFor({}, options, mapsIo);
  return answer(key, [&](const Run::Key& done) {
    return !hasOwnRules(done.generation) && done.isMapped == key.isMapped && done.reflection == options;
  });
}

Program::Step Program::generate(const Generation& generation) {
  const std::lock_guard lock(mutex_);
  changeHabits([&](Habits& habits) { habits = {habits.linksAlone, mapsIo, reflection_, generation}; });
  const Run::Key key = keyFor(generation, std::nullopt, mapsIo);
  return answer(
      key, [&](const Run::Key& done) { return done.generation == key.generation && done.isMapped == key.isMapped; });
}

Diagnostic errorSaying(std::string message) { return {Severity::Error, "", "", std::move(message)}; }

std::string logOf(std::span<const Diagnostic> diagnostics, EShMessages messages) {
  std::string log;
  for (Diagnostic diagnostic : diagnostics) {
    if (diagnostic.severity == Severity::Warning && (messages & EShMsgSuppressWarnings)) continue;
    if (messages & EShMsgAbsolutePath) diagnostic.position.file = tool::absolutePath(diagnostic.position.file);
    log += render(diagnostic,
                  messages & EShMsgDisplayErrorColumn ? DiagnosticStyle::LineWithColumn : DiagnosticStyle::Line);
  }
  return log;
}

}  // namespace spry::compat

const std::shared_ptr<spry::compat::Shader>& glslang::TIntermediate::shader() const {
  return *std::ranges::find(program->shaders, stage, &spry::compat::Shader::stage);
}

spry::compat::Shader& glslang::TIntermediate::edit() const {
  ++shader()->revision;
  return *shader();
}

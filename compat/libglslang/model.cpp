#include "libglslang/model.h"

#include <algorithm>

#include "common/stand_in_options.h"
#include "libglslang/habits.h"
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

ReflectionOptions reflectionOptionsOf(int bits) {
  const auto has = [&](EShReflectionOptions bit) { return (bits & bit) != 0; };
  return {.enabled = true,
          .strictArraySuffix = has(EShReflectionStrictArraySuffix),
          .basicArraySuffix = has(EShReflectionBasicArraySuffix),
          .intermediateIo = has(EShReflectionIntermediateIO),
          .separateBuffers = has(EShReflectionSeparateBuffers),
          .allBlockVariables = has(EShReflectionAllBlockVariables),
          .unwrapIoBlocks = has(EShReflectionUnwrapIOBlocks),
          .allIoVariables = has(EShReflectionAllIOVariables),
          .sharedStd140Uniforms = has(EShReflectionSharedStd140UBO),
          .sharedStd140Buffers = has(EShReflectionSharedStd140SSBO)};
}

bool placesResources(const Shader& shader) {
  const BindingOptions& bindings = shader.options.bindings;
  return !bindings.shifts.empty() || !bindings.defaultSets.empty() || !bindings.resources.empty();
}

// The entries that have a stage are for that of their shader.
void merge(BindingOptions& whole, const BindingOptions& part) {
  const auto append = [](auto& list, const auto& more) { list.insert(list.end(), more.begin(), more.end()); };
  whole.autoBindings |= part.autoBindings;
  whole.autoLocations |= part.autoLocations;
  whole.relaxLimits |= part.relaxLimits;
  whole.perResourceKind |= part.perResourceKind;
  append(whole.shifts, part.shifts);
  append(whole.defaultSets, part.defaultSets);
  append(whole.resources, part.resources);
  append(whole.uniformLocations, part.uniformLocations);
}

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

Options Program::optionsFor(const Shader& shader, const Run::Key& key) const {
  const Generation& generation = key.generation;
  Options options = shader.options;
  options.source.include = shader.includes.replay();
  if (!key.isMapped) options.bindings.shifts = {}, options.bindings.defaultSets = {}, options.bindings.resources = {};
  options.debug = {.lines = generation.addsLines,
                   .nonSemantic = generation.addsSymbols,
                   .embedSource = generation.addsSymbolSource,
                   .strip = generation.strips,
                   .linesWithoutSource = !shader.quotesSource};
  if (!shader.hasSourceEntryPoint && options.source.language == SourceLanguage::Glsl) options.entryPoint = "main";
  for (BindingShift& shift : options.bindings.shifts) shift.stage = shader.rules;
  for (DefaultSet& set : options.bindings.defaultSets) set.stage = shader.rules;
  for (ResourceBinding& resource : options.bindings.resources) resource.stage = shader.rules;
  options.optimizer = {.goal = generation.goal.value_or(Optimization::Default), .keepUnusedBindings = !generation.goal};
  options.keepUncalled = messages & EShMsgKeepUncalled;
  options.dumpTree = messages & EShMsgAST;
  options.link = {(messages & EShMsgValidateCrossStageIO) != 0, (messages & EShMsgLinkTimeOptimization) != 0};
  if (generation.reflection) options.reflection = reflectionOptionsOf(*generation.reflection);
  if (generation.isLibrary) options.linkage = Linkage::Library;
  // Without a client, the source was checked by OpenGL's rules, which let it leave the numbers out.
  if (generation.needsModule && options.target.client == Client::None) {
    options.target.client = Client::OpenGL;
    options.bindings.autoBindings = options.bindings.autoLocations = true;
  }
  return options;
}

Result Program::compileAnew(const Run::Key& key, const IncludeCallback& includes) const {
  if (shaders.empty()) return {};
  std::vector<Options> own;
  for (const auto& shader : shaders) {
    if ((!shader->isParsed && !includes) || !shader->complaint.empty())
      return {Status::LinkFailed,
              {},
              {errorSaying(shader->isParsed ? shader->complaint : "a shader has not been parsed without errors")}};
    own.push_back(optionsFor(*shader, key));
    if (includes) own.back().source.include = includes;
  }
  if (shaders.size() == 1) return sharedCompiler().compile(shaders.front()->source(), own.front());
  Options whole = own.front();
  std::vector<Source> sources;
  for (std::size_t i = 0; i < shaders.size(); ++i) {
    const Target& target = own[i].target;
    if (target.client != whole.target.client)
      return {Status::LinkFailed, {}, {errorSaying("the shaders of a program must have the same client")}};
    whole.target.vulkan = std::max(whole.target.vulkan, target.vulkan);
    whole.target.spirv = std::max(whole.target.spirv, target.spirv);
    if (i > 0) merge(whole.bindings, own[i].bindings);
    sources.push_back(shaders[i]->source(&own[i]));
  }
  for (Options& options : own) options.target = whole.target;

  return sharedCompiler().compile(sources, whole);
}

Run::Key Program::keyFor(Generation generation, bool withMapping) const {
  Run::Key key{.messages = static_cast<unsigned>(messages) &
                           (EShMsgKeepUncalled | EShMsgAST | EShMsgValidateCrossStageIO | EShMsgLinkTimeOptimization)};
  bool lacksClient = false;
  for (const auto& shader : shaders) {
    key.revision += shader->revision;
    key.isMapped |= withMapping && placesResources(*shader);
    lacksClient |= shader->options.target.client == Client::None;
  }
  generation.needsModule &= lacksClient;
  key.generation = generation;
  return key;
}

Run Program::runAhead(const IncludeCallback& includes) const {
  const Habits habits = lastHabits();
  const Run::Key key = keyFor(habits.generation, mapsIo || habits.mapsIo);
  // Each of these has other rules than the steps before it.
  if (key.generation.needsModule || key.generation.isLibrary || (messages & EShMsgAST)) return {};
  return {key, std::make_shared<const Result>(compileAnew(key, includes))};
}

void Program::adoptRunOfParse() {
  if (!last_.result && shaders.size() == 1) last_ = shaders.front()->alone;
}

Program::Step Program::check() {
  std::unique_lock lock(mutex_);
  const Run::Key key = keyFor({}, mapsIo);
  const auto answers = [&](const Run& run) {
    return run.isSilent() && run.key.revision == key.revision && run.key.messages == key.messages &&
           (run.key.isMapped || !key.isMapped);
  };
  adoptRunOfParse();
  if (!answers(last_) && (!last_.result || last_.isSilent())) last_ = runAhead();
  if (answers(last_)) return {last_.result};
  lock.unlock();
  return compile({});
}

Program::Step Program::compile(const Generation& generation) {
  const std::lock_guard lock(mutex_);
  if (generation.needsModule) rememberHabits({shaders.size() == 1, mapsIo, generation});
  adoptRunOfParse();
  if (const Run::Key key = keyFor(generation, mapsIo); !last_.result || key != last_.key)
    last_ = {key, std::make_shared<const Result>(compileAnew(key, nullptr))};
  Step step{last_.result};
  for (const Diagnostic& diagnostic : last_.result->diagnostics) {
    const auto hadIt = [&](const auto& shader) { return isAmong(diagnostic, shader->diagnostics); };
    const bool isOld = isAmong(diagnostic, reported_) || std::ranges::any_of(shaders, hadIt);
    if (diagnostic.severity == Severity::Error || !isOld) step.diagnostics.push_back(diagnostic);
  }
  reported_.insert(reported_.end(), step.diagnostics.begin(), step.diagnostics.end());
  return step;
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

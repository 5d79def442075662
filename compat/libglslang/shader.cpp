// `TShader`: making one, and reading its source.
#include <algorithm>
#include <utility>

#include "common/versions.h"
#include "libglslang/habits.h"
#include "libglslang/limits.h"
#include "libglslang/model.h"

namespace glslang {
namespace {

using namespace spry;
using namespace spry::compat;

// What `setEnvInput` says of the dialect has no part in this.
Client clientOf(const TEnvironment& environment, EShMessages messages) {
  if (environment.client.client == EShClientVulkan || (messages & EShMsgVulkanRules)) return Client::Vulkan;
  const bool makesSpirv = environment.client.client == EShClientOpenGL || (messages & EShMsgSpvRules) ||
                          environment.target.language == EShTargetSpv;
  return makesSpirv ? Client::OpenGL : Client::None;
}

// And the client has none in this.
ClientMacros macrosOf(const TInputLanguage& input, EShMessages messages) {
  const EShClient dialect = input.languageFamily == EShSourceNone ? EShClientNone : input.dialect;
  const bool hasVulkanRules = (messages & EShMsgVulkanRules) != 0;
  const bool hasOpenGlRules = (messages & EShMsgSpvRules) && !hasVulkanRules;
  return {dialect == EShClientVulkan ? input.dialectVersion
          : hasVulkanRules           ? 100
                                     : 0,
          dialect == EShClientOpenGL ? input.dialectVersion
          : hasOpenGlRules           ? 100
                                     : 0};
}

Stage inputStageOf(const TInputLanguage& input, Stage own) {
  return input.languageFamily != EShSourceNone && input.stage < EShLangCount ? static_cast<Stage>(input.stage) : own;
}

void applyEnvironment(const TEnvironment& environment, EShMessages messages, Shader& shader) {
  Options& options = shader.options;
  const std::optional<SpirvVersion> spirv = spirvVersionOf(environment.target.version);
  if (!spirv && environment.target.language == EShTargetSpv && environment.target.version != 0)
    shader.complaint = "setEnvTarget: there is no such version of SPIR-V";
  options.target = {clientOf(environment, messages),
                    vulkanVersionOf(environment.client.version).value_or(VulkanVersion::V1_0),
                    spirv.value_or(SpirvVersion::V1_0)};
  const EShSource family = environment.input.languageFamily;
  const bool isHlsl = family == EShSourceNone ? (messages & EShMsgReadHlsl) != 0 : family == EShSourceHlsl;
  options.source.language = isHlsl ? SourceLanguage::Hlsl : SourceLanguage::Glsl;
  options.source.clientMacros = macrosOf(environment.input, messages);
  shader.rules = inputStageOf(environment.input, shader.stage);
  shader.quotesSource |= (messages & EShMsgDebugInfo) != 0;
  options.relaxedVulkan.enabled = environment.input.vulkanRulesRelaxed && options.target.client == Client::Vulkan;
  options.hlsl.functionality1 = environment.target.hlslFunctionality1;
  options.hlsl.enable16BitTypes = messages & EShMsgHlslEnable16BitTypes;
  options.hlsl.dx9Compatible = messages & EShMsgHlslDX9Compatible;
  options.codegen.hlslOffsets = messages & EShMsgHlslOffsets;
  options.bindings.relaxLimits = messages & EShMsgRelaxSetBindingLimits;
  options.relaxedErrors = messages & EShMsgRelaxedErrors;
  options.dumpTree = messages & EShMsgAST;
}

std::optional<IncludedFile> ask(TShader::Includer& includer, const IncludeRequest& request, const std::string& from) {
  const std::string path(request.path);
  for (const auto find : {&TShader::Includer::includeLocal, &TShader::Includer::includeSystem}) {
    if (request.isSystem && find == &TShader::Includer::includeLocal) continue;
    TShader::Includer::IncludeResult* answer =
        (includer.*find)(path.c_str(), from.c_str(), static_cast<std::size_t>(request.depth));
    if (!answer) continue;
    IncludedFile file{answer->headerName,
                      answer->headerData ? std::string(answer->headerData, answer->headerLength) : ""};
    includer.releaseInclude(answer);
    if (!file.name.empty()) return file;
    if (!file.text.empty()) *request.failureReason = file.text;
  }
  return std::nullopt;
}

IncludeCallback readerOf(Shader& shader, TShader::Includer& includer) {
  return shader.includes.reader([&](const IncludeRequest& request) {
    if (shader.ownIncluder) return shader.ownIncluder(request);
    const bool isNameless = request.depth == 1 && !shader.name;
    return ask(includer, request, std::string(isNameless ? "" : request.includer));
  });
}

// Checks or preprocesses the source, and fills the shader's logs.
template <class Work>
Result read(Shader& shader, EShMessages messages, TShader::Includer& includer, Work work) {
  Options options = shader.options;
  options.linkage = Linkage::None;
  options.source.include = readerOf(shader, includer);
  Result result = shader.complaint.empty() ? work(shader.source(), options)
                                           : Result{Status::CompileFailed, {}, {errorSaying(shader.complaint)}};
  shader.diagnostics = result.diagnostics;
  shader.tree = result.tree;
  shader.log = logOf(result.diagnostics, messages);
  if (const auto errors = std::ranges::count(result.diagnostics, Severity::Error, &Diagnostic::severity))
    shader.log += "ERROR: " + std::to_string(errors) + " compilation errors.  No code generated.\n\n";
  return result;
}

}  // namespace

TShader::TShader(EShLanguage language)
    : stage(language), intermediate(new TIntermediate{std::make_shared<Program>(), static_cast<Stage>(language)}) {
  intermediate->program->shaders = {std::make_shared<Shader>(language)};
}

TShader::~TShader() { delete intermediate; }

void TShader::load(const TBuiltInResource* limits, int version, EProfile profile, bool force, EShMessages messages) {
  Shader& shader = intermediate->edit();
  shader.text.clear();
  shader.name.reset();
  shader.options.source.laterStrings.clear();
  if (!shader.remembersIncludes) shader.includes = {};
  for (int i = 0; i < numStrings; ++i) {
    const char* text = strings[i] ? strings[i] : "";
    const bool hasLength = strings[i] && lengths && lengths[i] >= 0;
    shader.append(hasLength ? std::string_view(text, static_cast<std::size_t>(lengths[i])) : text,
                  stringNames ? stringNames[i] : nullptr, i == 0);
  }
  if (stage >= EShLangCount) shader.complaint = "there is no such stage";
  applyEnvironment(environment, messages, shader);
  Options& options = shader.options;
  options.linkage = compileOnly ? Linkage::Library : Linkage::Program;
  options.limits = limits ? fromGlslang(*limits) : ResourceLimits();
  options.source.preamble = preamble ? preamble : "";

  // Applications pass anything as the default when their sources have a `#version`.
  const bool isCompatibility = profile == ECompatibilityProfile;
  options.source.defaultVersion = languageVersionOf(version, isCompatibility).value_or(LanguageVersion());
  options.source.forcedVersion.reset();
  if ((!force && overrideVersion == 0) || options.source.language == SourceLanguage::Hlsl) return;
  options.source.forcedVersion = languageVersionOf(overrideVersion != 0 ? overrideVersion : version, isCompatibility);
  if (!options.source.forcedVersion) shader.complaint = "the version that is forced is not one of GLSL or ESSL";
}

bool TShader::parse(const TBuiltInResource* limits, int version, EProfile profile, bool force, bool,
                    EShMessages messages, Includer& includer) {
  load(limits, version, profile, force, messages);
  intermediate->program->messages = messages;
  Shader& shader = *intermediate->shader();
  const auto check = [&](const Source& source, const Options& options) {
    std::optional<Result> ahead = intermediate->program->parseAhead(options.source.include);
    return ahead ? std::move(*ahead) : sharedCompiler().compile(source, options);
  };
  // glslang checks the source as the stage of `setEnvInput`, and yet writes a module of the constructor's stage. That
  // is valid only if the source fits both.
  const Stage inputStage = std::exchange(shader.rules, shader.stage);
  shader.isParsed = read(shader, messages, includer, check).succeeded();
  if (shader.isParsed || inputStage == shader.stage) return shader.isParsed;
  shader.rules = inputStage;
  return shader.isParsed = read(shader, messages, includer, check).succeeded();
}

bool TShader::preprocess(const TBuiltInResource* limits, int version, EProfile profile, bool force, bool,
                         EShMessages messages, std::string* output, Includer& includer) {
  load(limits, version, profile, force, messages);
  Shader& shader = *intermediate->shader();
  const auto expand = [](const Source& source, const Options& options) {
    return sharedCompiler().preprocess(source, options);
  };
  Result result = read(shader, messages, includer, expand);
  if (output) *output = std::move(result.preprocessed);
  return result.succeeded();
}

const char* TShader::getInfoLog() { return intermediate->shader()->log.c_str(); }

const char* TShader::getInfoDebugLog() { return intermediate->shader()->tree.c_str(); }

}  // namespace glslang

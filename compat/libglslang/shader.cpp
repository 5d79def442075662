// `TShader`: making one, and reading its source.
#include <algorithm>

#include "common/versions.h"
#include "libglslang/limits.h"
#include "libglslang/model.h"

namespace glslang {
namespace {

using namespace spry;
using namespace spry::compat;

// An application may say it in any of three ways.
Client clientOf(const TEnvironment& environment, EShMessages messages) {
  for (const EShClient client : {environment.input.dialect, environment.client.client}) {
    if (client != EShClientNone) return client == EShClientVulkan ? Client::Vulkan : Client::OpenGL;
  }
  if (messages & EShMsgVulkanRules) return Client::Vulkan;
  return (messages & EShMsgSpvRules) || environment.target.language == EShTargetSpv ? Client::OpenGL : Client::None;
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

// Checks or preprocesses the source, and fills the shader's logs.
template <class Work>
Result read(Shader& shader, EShMessages messages, TShader::Includer& includer, Work work) {
  Options options = shader.options;
  options.linkage = Linkage::None;
  if (!shader.remembersIncludes) shader.includes = {};
  options.source.include = shader.includes.reader([&](const IncludeRequest& request) {
    const bool isNameless = request.depth == 1 && !shader.text.name();
    return ask(includer, request, std::string(isNameless ? "" : request.includer));
  });
  Result result = shader.complaint.empty() ? work(shader.source(options), options)
                                           : Result{Status::CompileFailed, {}, {errorSaying(shader.complaint)}};
  for (Diagnostic& diagnostic : result.diagnostics) shader.text.relocate(diagnostic.position);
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
  shader.text = {};
  for (int i = 0; i < numStrings; ++i) {
    const char* text = strings[i] ? strings[i] : "";
    const bool hasLength = strings[i] && lengths && lengths[i] >= 0;
    shader.text.append(hasLength ? std::string_view(text, static_cast<std::size_t>(lengths[i])) : text,
                       stringNames ? stringNames[i] : nullptr);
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
  const auto check = [](const Source& source, const Options& options) { return Compiler().compile(source, options); };
  return shader.isParsed = read(shader, messages, includer, check).succeeded();
}

bool TShader::preprocess(const TBuiltInResource* limits, int version, EProfile profile, bool force, bool,
                         EShMessages messages, std::string* output, Includer& includer) {
  load(limits, version, profile, force, messages);
  Shader& shader = *intermediate->shader();
  const auto expand = [](const Source& source, const Options& options) {
    return Compiler().preprocess(source, options);
  };
  Result result = read(shader, messages, includer, expand);
  if (output) *output = std::move(result.preprocessed);
  return result.succeeded();
}

const char* TShader::getInfoLog() { return intermediate->shader()->log.c_str(); }

const char* TShader::getInfoDebugLog() { return intermediate->shader()->tree.c_str(); }

}  // namespace glslang

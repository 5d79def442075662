#include "glslc/flags.h"

#include <algorithm>
#include <utility>

#include "common/versions.h"
#include "shaderc/stage_pragma.h"
#include "support/files.h"
#include "support/help.h"
#include "support/numbers.h"
#include "support/usage_error.h"

namespace spry::compat::glslc {
namespace {

using enum Takes;
using tool::parseNumber;
using tool::UsageError;
using Value = std::string_view;

constexpr std::pair<Value, std::uint32_t> kVulkanVersions[] = {
    {"vulkan", shaderc_env_version_vulkan_1_0},    {"vulkan1.0", shaderc_env_version_vulkan_1_0},
    {"vulkan1.1", shaderc_env_version_vulkan_1_1}, {"vulkan1.2", shaderc_env_version_vulkan_1_2},
    {"vulkan1.3", shaderc_env_version_vulkan_1_3}, {"vulkan1.4", shaderc_env_version_vulkan_1_4}};
constexpr std::pair<Value, SpirvVersion> kSpirvVersions[] = {
    {"spv1.0", SpirvVersion::V1_0}, {"spv1.1", SpirvVersion::V1_1}, {"spv1.2", SpirvVersion::V1_2},
    {"spv1.3", SpirvVersion::V1_3}, {"spv1.4", SpirvVersion::V1_4}, {"spv1.5", SpirvVersion::V1_5},
    {"spv1.6", SpirvVersion::V1_6}};
constexpr std::pair<Value, Optimization> kLevels[] = {
    {"", Optimization::Speed}, {"s", Optimization::Size}, {"0", Optimization::Default}};
constexpr std::pair<Value, Format> kFormats[] = {
    {"bin", Format::Binary}, {"c", Format::InitializerList}, {"num", Format::Numbers}};
constexpr std::pair<Value, SourceLanguage> kLanguages[] = {{"glsl", SourceLanguage::Glsl},
                                                           {"hlsl", SourceLanguage::Hlsl}};

[[noreturn]] void reject(const Parse& parse, Value value) {
  throw UsageError("invalid value '" + std::string(value) + "' in '" + std::string(parse.argument) + "'");
}

template <class Meaning, std::size_t Count>
Meaning choose(const Parse& parse, Value value, const std::pair<Value, Meaning> (&choices)[Count]) {
  for (const auto& [name, meaning] : choices) {
    if (name == value) return meaning;
  }
  reject(parse, value);
}

// As in C: hexadecimal after 0x, and octal after 0.
std::uint32_t toNumber(const Parse& parse, Value value) {
  const Value digits = value.substr(value.starts_with('+') ? 1 : 0);
  const bool isHexadecimal = digits.starts_with("0x") || digits.starts_with("0X");
  const std::optional<std::uint32_t> number =
      isHexadecimal ? parseNumber(digits.substr(2), 16) : parseNumber(digits, digits.starts_with('0') ? 8 : 10);
  if (!number) reject(parse, value);
  return *number;
}

std::optional<Stage> stageOf(Value name) {
  const std::optional<Stage> stage = stageFromName(name);
  return stage ? stage : stageFromSuffix(name);
}

std::optional<Stage> takeStageIfAny(Parse& parse) {
  return stageOf(parse.peek()) ? stageOf(parse.take()) : std::nullopt;
}

void setStage(Parse& parse, Value value) {
  parse.fileSettings.stage = stageOf(value);
  if (!parse.fileSettings.stage) throw UsageError("stage not recognized: '" + std::string(value) + "'");
}

// Stopping earlier wins, in whatever order the flags come.
template <Product Chosen>
void stopAt(Parse& parse, Value) {
  parse.product = std::max(parse.product, Chosen);
  parse.compilesEach = true;
}

void printRule(Parse& parse, Value) {
  stopAt<Product::Preprocessed>(parse, "");
  parse.printsRule = parse.settings.hidesWarnings = true;
}

void define(Parse& parse, Value value) {
  const Value name = value.substr(0, value.find('='));
  // As when a build's variable is empty.
  if (value.empty()) return parse.session.print(tool::Stream::Error, "glslc: warning: argument to '-D' is missing\n");
  if (name.empty()) reject(parse, value);
  if (name.starts_with("GL_"))
    throw UsageError("names beginning with 'GL_' cannot be defined: " + std::string(parse.argument));
  parse.settings.define(name, value.substr(std::min(name.size() + 1, value.size())));
}

void forceVersion(Parse& parse, Value value) {
  const auto parsed = parseVersionAndProfile(value);
  if (!parsed || !parse.settings.forceVersion(parsed->first, parsed->second)) reject(parse, value);
}

void setEnvironment(Parse& parse, Value value) {
  if (value == "opengl" || value == "opengl4.5") {
    parse.settings.setTarget(shaderc_target_env_opengl, 0);
  } else {
    parse.settings.setTarget(shaderc_target_env_vulkan, choose(parse, value, kVulkanVersions));
  }
}

void setLimits(Parse& parse, Value text) {
  for (const tool::LimitProblem& problem : tool::parseLimits(text, parse.settings.options.limits)) {
    throw UsageError(
        std::string(parse.argument) + ": '" + problem.name +
        (problem.lacksNumber ? "' needs an integer after it" : "' is not a limit; --show-limits lists them"));
  }
}

void readLimits(Parse& parse, Value path) {
  const std::optional<std::string> text = parse.session.read(std::string(path));
  if (!text) throw UsageError("cannot open the limits file: '" + std::string(path) + "': " + tool::lastError());
  setLimits(parse, *text);
}

template <shaderc_uniform_kind Kind>
void setBase(Parse& parse, Value) {
  const std::optional<Stage> stage = takeStageIfAny(parse);
  parse.settings.setBindingBase(Kind, toNumber(parse, parse.take()), stage);
}

void placeRegisters(Parse& parse, Value) {
  const std::optional<Stage> stage = takeStageIfAny(parse);
  do {
    const Value name = parse.take();
    const Value set = parse.take();
    const Value binding = parse.take();
    if (!parse.settings.placeRegister(name, set, binding, stage)) reject(parse, parseNumber(set) ? binding : set);
  } while (!parse.peek().starts_with('-') && parseNumber(parse.peek(1)));
}

template <auto Group, auto Field>
void turnOn(Parse& parse, Value) {
  (parse.settings.options.*Group).*Field = true;
}

void showHelp(Parse& parse, Value) {
  std::string text =
      "Usage: glslc [option]... file...\n\nThis is spry with glslc's command line. The file - is standard input.\n\n";
  for (const Flag& flag : allFlags()) {
    const char* gap = flag.takes == Joined || flag.takes == Nothing ? "" : " ";
    text += tool::helpEntry(std::string(flag.name).append(gap).append(flag.valueName), flag.help);
  }
  parse.answer = text;
}

void showVersion(Parse& parse, Value) {
  parse.answer = "shaderc v" SPRY_SHADERC_VERSION " spry-" + std::string(version()) + "\n\nTarget: SPIR-V 1.0\n";
}

constexpr Flag kFlags[] = {
    {"-c", Nothing, "", "compile each file to a module that is named for it, rather than one to a.spv",
     stopAt<Product::Binary>},
    {"-S", Nothing, "", "write assembly language instead; needs spirv-dis", stopAt<Product::Assembly>},
    {"-E", Nothing, "", "print the preprocessed source", stopAt<Product::Preprocessed>},
    {"-o", JoinedOrNext, "FILE", "write the output here; - is standard output",
     [](Parse& p, Value v) { p.output = v; }},
    {"-mfmt=", Joined, "FORMAT", "bin, c for a C initializer list, or num for its numbers alone",
     [](Parse& p, Value v) { p.format = choose(p, v, kFormats); }},
    {"-M", Nothing, "", "print a Make rule with the files that each input includes", printRule},
    {"-MM", Nothing, "", "the same", printRule},
    {"-MD", Nothing, "", "compile, and write that rule to the output's name with .d added",
     [](Parse& p, Value) { p.writesRule = true; }},
    {"-MF", JoinedOrNext, "FILE", "write the rule here; - is standard output",
     [](Parse& p, Value v) { p.ruleFile = v; }},
    {"-MT", JoinedOrNext, "TARGET", "the rule's target, in Make's syntax", [](Parse& p, Value v) { p.ruleTarget = v; }},

    {"-fshader-stage=", Joined, "STAGE", "the stage of the files that follow, such as vert or vertex", setStage},
    {"-x", JoinedOrNext, "LANGUAGE", "glsl or hlsl, for the files that follow; .hlsl files are HLSL anyway",
     [](Parse& p, Value v) { p.fileSettings.language = choose(p, v, kLanguages); }},
    {"-fentry-point=", Joined, "NAME", "the entry point of the HLSL files that follow",
     [](Parse& p, Value v) { p.fileSettings.entryPoint = v; }},
    {"-D", Joined, "NAME[=VALUE]", "define a macro", define},
    {"-I", JoinedOrNext, "FOLDER", "look for #include files here, after the including file's folder",
     [](Parse& p, Value v) { p.includeFolders.emplace_back(v); }},
    {"-std=", Joined, "VERSION", "override #version, as in 450core or 310es", forceVersion},
    {"-flimit=", Joined, "'NAME VALUE...'", "set resource limits", setLimits},
    {"-flimit-file", JoinedOrNext, "FILE", "the same, from a file", readLimits},
    {"-fhlsl-16bit-types", Nothing, "", "give half and the min16 types 16 bits",
     turnOn<&Options::hlsl, &HlslOptions::enable16BitTypes>},

    {"--target-env=", Joined, "ENV", "vulkan, vulkan1.0 (the default) to vulkan1.4, opengl or opengl4.5",
     setEnvironment},
    {"--target-spv=", Joined, "VERSION", "spv1.0 to spv1.6, rather than the newest that the target is sure to take",
     [](Parse& p, Value v) { p.settings.spirv = choose(p, v, kSpirvVersions); }},
    {"-O", Joined, "[s|0]", "optimize for speed, for size, or not at all; without -g, the first two drop the names",
     [](Parse& p, Value v) { p.settings.options.optimizer.goal = choose(p, v, kLevels); }},
    {"-fpreserve-bindings", Nothing, "", "keep the resources that are not used",
     turnOn<&Options::optimizer, &OptimizerOptions::keepUnusedBindings>},
    {"-fmax-id-bound=", Joined, "N", "allow ids up to this bound; one below 0x3FFFFF counts when optimizing",
     [](Parse& p, Value v) { p.settings.options.maxIdBound = toNumber(p, v); }},
    {"--allow-invalid", Nothing, "", "write a module that is not valid, with a warning in place of the error",
     [](Parse& p, Value) { p.settings.options.allowInvalid = true; }},
    {"-g", Nothing, "", "add line numbers and the source", turnOn<&Options::debug, &DebugOptions::lines>},
    {"-finvert-y", Nothing, "", "negate the y of each vertex's position",
     turnOn<&Options::codegen, &CodegenOptions::invertY>},
    {"-fnan-clamp", Nothing, "", "make min, max and clamp prefer the operand that is not NaN",
     turnOn<&Options::codegen, &CodegenOptions::nanClamp>},
    {"-fhlsl-offsets", Nothing, "", "pack the vectors in GLSL's blocks by HLSL's rules",
     turnOn<&Options::codegen, &CodegenOptions::hlslOffsets>},
    {"-fhlsl_functionality1", Nothing, "", "record semantics and counter buffers in the module",
     turnOn<&Options::hlsl, &HlslOptions::functionality1>},
    {"-fhlsl-functionality1", Nothing, "", "the same", turnOn<&Options::hlsl, &HlslOptions::functionality1>},

    {"-fauto-bind-uniforms", Nothing, "", "give used resources the bindings that they lack",
     turnOn<&Options::bindings, &BindingOptions::autoBindings>},
    {"-fauto-map-locations", Nothing, "", "give inputs and outputs the locations that they lack",
     turnOn<&Options::bindings, &BindingOptions::autoLocations>},
    {"-fauto-combined-image-sampler", Nothing, "", "make textures into combined samplers, and drop the samplers",
     turnOn<&Options::bindings, &BindingOptions::autoSampledTextures>},
    {"-fhlsl-iomap", Nothing, "", "shift bindings by register class: b, t, s or u",
     turnOn<&Options::hlsl, &HlslOptions::ioMapping>},
    {"-fsampler-binding-base", Several, "[STAGE] N", "add to the bindings of samplers",
     setBase<shaderc_uniform_kind_sampler>},
    {"-ftexture-binding-base", Several, "[STAGE] N", "of textures", setBase<shaderc_uniform_kind_texture>},
    {"-fimage-binding-base", Several, "[STAGE] N", "of storage images", setBase<shaderc_uniform_kind_image>},
    {"-fubo-binding-base", Several, "[STAGE] N", "of uniform blocks", setBase<shaderc_uniform_kind_buffer>},
    {"-fcbuffer-binding-base", Several, "[STAGE] N", "the same", setBase<shaderc_uniform_kind_buffer>},
    {"-fssbo-binding-base", Several, "[STAGE] N", "of buffer blocks", setBase<shaderc_uniform_kind_storage_buffer>},
    {"-fuav-binding-base", Several, "[STAGE] N", "of HLSL's unordered access views",
     setBase<shaderc_uniform_kind_unordered_access_view>},
    {"-fresource-set-binding", Several, "[STAGE] (REGISTER SET BINDING)...", "place single resources", placeRegisters},

    {"-w", Nothing, "", "print no warnings", [](Parse& p, Value) { p.settings.hidesWarnings = true; }},
    {"-Werror", Nothing, "", "make each warning an error",
     [](Parse& p, Value) { p.settings.options.warningsAsErrors = true; }},
    {"-Wextra", Nothing, "", "give the warnings that only spry has",
     [](Parse& p, Value) { p.settings.options.extraWarnings = true; }},
    {"--batch", Next, "FILE [-j N]", "run each row of the file as a command line, on N threads",
     [](Parse&, Value) { throw UsageError("a row cannot start another batch"); }},
    {"--cache-size", Next, "MIB", "keep this much of the work on headers for later rows; 0 keeps none",
     [](Parse&, Value) { throw UsageError("belongs beside --batch"); }},
    {"--show-limits", Nothing, "", "print the limits and their defaults",
     [](Parse& p, Value) { p.answer = tool::limitsAsText(Settings().options.limits, settableLimits()); }},
    {"--version", Nothing, "", "print the version", showVersion},
    {"--help", Nothing, "", "print this text", showHelp},
    {"-h", Nothing, "", "the same", showHelp},
};

}  // namespace

std::string_view Parse::take() {
  if (rest.empty()) throw UsageError("argument to '" + std::string(argument) + "' is missing");
  return std::exchange(rest, rest.subspan(1)).front();
}

std::span<const Flag> allFlags() { return kFlags; }

}  // namespace spry::compat::glslc

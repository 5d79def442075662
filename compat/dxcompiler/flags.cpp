#include "dxcompiler/flags.h"

#include <algorithm>
#include <utility>

#include "dxcompiler/warnings.h"
#include "support/help.h"
#include "support/hlsl_version.h"
#include "support/numbers.h"
#include "support/usage_error.h"

namespace spry::compat::dxc {
namespace {

using enum Takes;
using tool::UsageError;
using Value = std::string_view;

constexpr std::pair<Value, std::optional<Stage>> kProfiles[] = {
    {"vs", Stage::Vertex},   {"hs", Stage::TessControl}, {"ds", Stage::TessEvaluation},
    {"gs", Stage::Geometry}, {"ps", Stage::Fragment},    {"cs", Stage::Compute},
    {"as", Stage::Task},     {"ms", Stage::Mesh},        {"lib", std::nullopt}};
constexpr std::pair<Value, Target> kTargets[] = {
    {"vulkan1.0", {}},
    {"vulkan1.1", {Client::Vulkan, VulkanVersion::V1_1, SpirvVersion::V1_3}},
    {"vulkan1.1spirv1.4", {Client::Vulkan, VulkanVersion::V1_1, SpirvVersion::V1_4}},
    {"vulkan1.2", {Client::Vulkan, VulkanVersion::V1_2, SpirvVersion::V1_5}},
    {"vulkan1.3", {Client::Vulkan, VulkanVersion::V1_3, SpirvVersion::V1_6}},
    {"vulkan1.4", {Client::Vulkan, VulkanVersion::V1_4, SpirvVersion::V1_6}},
    {"universal1.5", {Client::Vulkan, VulkanVersion::V1_2, SpirvVersion::V1_5}}};
constexpr std::pair<Value, Denormals> kDenormals[] = {
    {"any", Denormals::Any}, {"preserve", Denormals::Preserve}, {"ftz", Denormals::FlushToZero}};
constexpr std::pair<Value, MessageForm> kMessageForms[] = {{"clang", MessageForm::Clang},
                                                           {"msvc", MessageForm::Msvc},
                                                           {"msvc-fallback", MessageForm::Msvc},
                                                           {"vi", MessageForm::Vi}};
constexpr std::pair<Value, bool> kOrders[] = {{"decl", false}, {"alpha", true}};
constexpr std::pair<Value, DebugOptions> kDebugParts[] = {
    {"file", {.lines = true}},
    {"line", {.lines = true}},
    {"tool", {}},
    {"source", {.lines = true, .embedSource = true}},
    {"rich", {.nonSemantic = true}},
    {"rich-with-source", {.nonSemantic = true, .embedSource = true}},
    {"vulkan", {.nonSemantic = true}},
    {"vulkan-with-source", {.nonSemantic = true, .embedSource = true}}};

[[noreturn]] void reject(const Parse& parse, Value value, const std::string& expected) {
  throw UsageError("invalid value '" + std::string(value) + "' for '" + std::string(parse.argument) + "': expected " +
                   expected);
}

template <class Meaning, std::size_t Count>
Meaning choose(const Parse& parse, Value value, const std::pair<Value, Meaning> (&choices)[Count]) {
  const auto* found = std::ranges::find(choices, value, &std::pair<Value, Meaning>::first);
  if (found != std::end(choices)) return found->second;
  std::string names;
  for (const auto& choice : choices) names.append(names.empty() ? "one of " : ", ").append(choice.first);
  reject(parse, value, names);
}

std::uint32_t toNumber(const Parse& parse, Value value) {
  const std::optional<std::uint32_t> number = tool::parseNumber(value);
  if (!number) reject(parse, value, "a number that is not negative");
  return *number;
}

// As "ps_6_0". The models before 6 are promoted, and a library may have "6_x".
void setProfile(Parse& parse, Value value) {
  const std::size_t first = value.find('_');
  const Value model = first == Value::npos ? "" : value.substr(first + 1);
  const bool isModel = model.size() > 2 && model[0] >= '4' && model[0] <= '6' && model[1] == '_';
  const std::optional<int> minor = !isModel         ? std::nullopt
                                   : model == "6_x" ? 8
                                                    : tool::parseNumber<int>(model.substr(2));
  if (!minor || *minor < 0 || *minor > 10) reject(parse, value, "a profile such as ps_6_0");
  parse.stage = choose(parse, value.substr(0, first), kProfiles);
  parse.options.hlsl.shaderModel = {6, model[0] == '6' ? *minor : 0};
  parse.hasProfile = true;
}

void addLine(Parse& parse, Value directive, Value text) {
  if (text.empty() || text.find_first_of("\r\n") != Value::npos) reject(parse, text, "text on one line");
  parse.options.source.preamble.append(directive).append(text) += '\n';
}

void define(Parse& parse, Value value) {
  const std::size_t equals = value.find('=');
  if (equals == 0 || value.empty()) reject(parse, value, "a name");
  addLine(
      parse, "#define ",
      std::string(value.substr(0, equals)) + ' ' + std::string(equals == Value::npos ? "1" : value.substr(equals + 1)));
}

void setVersion(Parse& parse, Value value) {
  parse.options.hlsl.version = tool::hlslVersionNamed(value);
  if (!parse.options.hlsl.version) reject(parse, value, "2016, 2017, 2018, 2021 or 202x");
}

void setTarget(Parse& parse, Value value) {
  parse.options.target = choose(parse, value, kTargets);
  parse.options.allowInvalidForClient = value.starts_with("universal");
}

void allowExtension(Parse& parse, Value value) {
  if (value != "KHR" && !value.starts_with("SPV_")) reject(parse, value, "KHR, or a name such as SPV_KHR_ray_query");
  std::optional<std::vector<std::string>>& allowed = parse.options.codegen.allowedExtensions;
  if (!allowed) allowed.emplace();
  allowed->emplace_back(value);
}

void addDebugPart(Parse& parse, Value value) {
  // DXC's own tests have a form that leaves out the text of the source, but is otherwise the same.
  const DebugOptions part =
      choose(parse, value.substr(0, value.ends_with("-source-test") ? value.size() - 5 : Value::npos), kDebugParts);
  DebugOptions& debug = parse.options.debug;
  debug.lines |= part.lines;
  debug.nonSemantic |= part.nonSemantic;
  debug.embedSource |= part.embedSource;
}

template <BufferLayout Layout>
void setLayout(Parse& parse, Value) {
  const BufferLayout earlier = std::exchange(parse.options.hlsl.layout, Layout);
  if (earlier != BufferLayout::Default && earlier != Layout)
    throw UsageError("only one -fvk-use-*-layout can be given");
}

template <ResourceKind Kind>
void shift(Parse& parse, Value amount) {
  const Value space = parse.take();
  parse.options.bindings.shifts.push_back({Kind, toNumber(parse, amount), std::nullopt,
                                           space == "all" ? std::nullopt : std::optional(toNumber(parse, space))});
}

void placeNamed(Parse& parse, Value name, Value binding, std::optional<std::uint32_t> space = std::nullopt) {
  parse.options.bindings.resources.push_back(
      {std::string(name), toNumber(parse, parse.take()), toNumber(parse, binding), std::nullopt, space});
}

void placeRegister(Parse& parse, Value name) {
  if (name.find_first_of("bstu") != 0 || !tool::parseNumber(name.substr(1)))
    reject(parse, name, "a register such as t3");
  const std::uint32_t space = toNumber(parse, parse.take());
  placeNamed(parse, name, parse.take(), space);
  parse.options.bindings.listsAllResources = true;
}

// Also takes spry's own names. DXC has hundreds more, which change nothing here.
void ruleOnWarning(Parse& parse, Value name) {
  using enum WarningRule::Action;
  constexpr std::pair<Value, WarningRule::Action> kPrefixes[] = {
      {"no-error=", KeepWarning}, {"error=", MakeError}, {"no-", Hide}, {"", Give}};
  if (name == "error" || name == "no-error") return void(parse.failsOnWarnings = name == "error");
  if (name == "all" || name == "extra" || name == "everything") return void(parse.options.extraWarnings = true);
  const auto& [prefix, action] =
      *std::ranges::find_if(kPrefixes, [&](const auto& row) { return name.starts_with(row.first); });
  name.remove_prefix(prefix.size());
  const auto* shared = std::ranges::find(kSharedWarnings, name, &SharedWarning::name);
  if (shared != std::end(kSharedWarnings)) name = shared->code;
  if (isWarningName(name)) parse.options.warningRules.push_back({std::string(name), action});
}

template <auto Field>
void turnOn(Parse& parse, Value) {
  parse.*Field = true;
}

template <auto Field>
void turnOff(Parse& parse, Value) {
  parse.*Field = false;
}

template <auto Field>
void turnOnForHlsl(Parse& parse, Value) {
  parse.options.hlsl.*Field = true;
}

template <auto Field>
void keep(Parse& parse, Value value) {
  parse.*Field = value;
}

void ignore(Parse&, Value) {}

void refuse(Parse& parse, Value) { throw UsageError("'" + std::string(parse.argument) + "' is not implemented"); }

void refuseForDxil(Parse& parse, Value) {
  throw UsageError("'" + std::string(parse.argument) + "' is for DXIL, and spry writes only SPIR-V");
}

void showHelp(Parse& parse, Value) {
  std::string text =
      "USAGE: dxc -spirv [option]... file\n\nThis is spry with DXC's command line. An option starts with - or /, and "
      "@FILE reads more from a file.\n\n";
  for (const Flag& flag : allFlags()) {
    const char* gap = flag.takes == Joined || flag.takes == Nothing ? "" : " ";
    if (!flag.help.empty())
      text += tool::helpEntry(
          std::string("-").append(flag.names.substr(0, flag.names.find(' '))).append(gap).append(flag.valueName),
          flag.help);
  }
  parse.answer = text;
}

constexpr Flag kFlags[] = {
    {"spirv", Nothing, "", "write SPIR-V, which is all that spry does", turnOn<&Parse::makesSpirv>},
    {"T", JoinedOrNext, "PROFILE", "vs, hs, ds, gs, ps, cs, as, ms or lib, with a shader model, as in ps_6_0",
     setProfile},
    {"E", JoinedOrNext, "NAME", "the entry point, if it is not main", keep<&Parse::entryPoint>},
    {"fspv-entrypoint-name=", Joined, "NAME", "its name in the module", keep<&Parse::nameInModule>},
    {"D", JoinedOrNext, "NAME[=VALUE]", "define a macro", define},
    {"U", JoinedOrNext, "NAME", "undefine a macro", [](Parse& p, Value v) { addLine(p, "#undef ", v); }},
    {"I", JoinedOrNext, "FOLDER", "look for #include files here too",
     [](Parse& p, Value v) { p.includeFolders.emplace_back(v); }},
    {"include", JoinedOrNext, "FILE", "read this file first",
     [](Parse& p, Value v) { addLine(p, "#include ", '"' + std::string(v) + '"'); }},
    {"HV", JoinedOrNext, "YEAR", "2018, 2021 (the default) or 202x", setVersion},
    {"enable-16bit-types", Nothing, "", "give half and the min16 types 16 bits",
     turnOnForHlsl<&HlslOptions::enable16BitTypes>},
    {"flegacy-macro-expansion", Nothing, "", "expand a macro's arguments before ##, as FXC does",
     turnOnForHlsl<&HlslOptions::legacyMacroExpansion>},

    {"Fo", JoinedOrNext, "FILE", "write the module here; without any output, it is printed as text",
     keep<&Parse::moduleFile>},
    {"Fc", JoinedOrNext, "FILE", "write it as text", keep<&Parse::listingFile>},
    {"Fh", JoinedOrNext, "FILE", "write it as a C header", keep<&Parse::headerFile>},
    {"Vn", JoinedOrNext, "NAME", "the array in that, if it is not g_ and the entry point", keep<&Parse::arrayName>},
    {"Fe", JoinedOrNext, "FILE", "write the errors and warnings here", keep<&Parse::messageFile>},
    {"P", Nothing, "", "only preprocess, to a file with the suffix .i",
     [](Parse& p, Value) { p.product = Product::Preprocessed, p.inputsBeforePreprocessing = p.inputs.size(); }},
    {"Fi", JoinedOrNext, "FILE", "or to this one", keep<&Parse::preprocessedFile>},
    {"Po", Next, "FILE", "", [](Parse& p, Value v) { p.product = Product::Preprocessed, p.preprocessedFile = v; }},
    {"M", Nothing, "", "only print a Make rule with the files that are included",
     [](Parse& p, Value) { p.product = Product::Rule; }},
    {"MD", Nothing, "", "write that rule to a file with the suffix .d", turnOn<&Parse::writesRule>},
    {"MF", JoinedOrNext, "FILE", "or to this one", [](Parse& p, Value v) { p.writesRule = true, p.ruleFile = v; }},
    {"H Vi", Nothing, "", "list the files that are included", turnOn<&Parse::listsIncludes>},

    {"fspv-target-env=", Joined, "ENV", "vulkan1.0 (the default) to vulkan1.4, vulkan1.1spirv1.4 or universal1.5",
     setTarget},
    {"fspv-extension=", Joined, "NAME", "use no extension but those named this way; KHR stands for all of Khronos's",
     allowExtension},
    {"O1 O2 O3", Nothing, "", "optimize, which is the default; -O2 and -O3 are the same", turnOn<&Parse::isOptimized>},
    {"Od O0", Nothing, "", "only make the module legal, and keep what is not used", turnOff<&Parse::isOptimized>},
    {"fcgl", Nothing, "", "do not even make it legal", turnOff<&Parse::isLegalized>},
    {"Vd", Nothing, "", "write a module that is not valid, with a warning in place of the error",
     [](Parse& p, Value) { p.options.allowInvalid = true; }},
    {"fspv-preserve-bindings", Nothing, "", "keep the resources that are not used",
     [](Parse& p, Value) { p.options.optimizer.keepUnusedBindings = true; }},
    {"fspv-preserve-interface", Nothing, "", "keep the inputs that are not used", turnOn<&Parse::keepsInputs>},
    {"fspv-max-id", Next, "N", "the highest bound for ids, in hexadecimal",
     [](Parse& p, Value v) {
       const std::optional<std::uint32_t> bound = tool::parseNumber(v.substr(v.starts_with("0x") ? 2 : 0), 16);
       if (!bound) reject(p, v, "a hexadecimal number");
       p.options.maxIdBound = *bound;
     }},
    {"Zi", Nothing, "", "add line numbers and the source", turnOn<&Parse::recordsSource>},
    {"fspv-debug=", Joined, "PART", "add only this: file, source, line, vulkan or vulkan-with-source", addDebugPart},
    {"fspv-reflect", Nothing, "", "record semantics, counters and HLSL's types in the module",
     turnOnForHlsl<&HlslOptions::functionality1>},

    {"Zpr", Nothing, "", "store matrices row by row", turnOnForHlsl<&HlslOptions::rowMajor>},
    {"Zpc", Nothing, "", "store them column by column, which is the default", turnOn<&Parse::packsColumns>},
    {"fvk-use-dx-layout", Nothing, "", "place the members of buffers as Direct3D does",
     setLayout<BufferLayout::DirectX>},
    {"fvk-use-gl-layout", Nothing, "", "or strictly by std140 and std430", setLayout<BufferLayout::OpenGL>},
    {"fvk-use-scalar-layout", Nothing, "", "or as C does", setLayout<BufferLayout::Scalar>},
    {"fspv-use-legacy-buffer-matrix-order", Nothing, "", "a byte-address buffer holds matrices row by row",
     turnOnForHlsl<&HlslOptions::rowMajorByteBuffers>},
    {"fspv-use-unknown-image-format", Nothing, "", "give a texture no format unless the source does",
     turnOnForHlsl<&HlslOptions::unknownImageFormats>},

    {"fvk-b-shift", Next, "AMOUNT SPACE", "add to the bindings of the b registers in a space, or in all",
     shift<ResourceKind::UniformBuffer>},
    {"fvk-s-shift", Next, "AMOUNT SPACE", "of the s registers", shift<ResourceKind::Sampler>},
    {"fvk-t-shift", Next, "AMOUNT SPACE", "of the t registers", shift<ResourceKind::Texture>},
    {"fvk-u-shift", Next, "AMOUNT SPACE", "of the u registers", shift<ResourceKind::UnorderedAccess>},
    {"fvk-auto-shift-bindings", Nothing, "", "shift the resources without a register too",
     [](Parse& p, Value) { p.options.bindings.shiftAutomatic = true; }},
    {"auto-binding-space", Next, "SET", "the set of the resources that name none",
     [](Parse& p, Value v) { p.options.bindings.defaultSets.push_back({toNumber(p, v)}); }},
    {"fvk-bind-register vkbr", Next, "REGISTER SPACE BINDING SET", "place one resource; then all must be placed",
     placeRegister},
    {"fvk-bind-globals", Next, "BINDING SET", "place $Globals",
     [](Parse& p, Value v) { placeNamed(p, "$Globals", v); }},
    {"fvk-bind-resource-heap", Next, "BINDING SET", "place ResourceDescriptorHeap",
     [](Parse& p, Value v) { placeNamed(p, "ResourceDescriptorHeap", v); }},
    {"fvk-bind-sampler-heap", Next, "BINDING SET", "place SamplerDescriptorHeap",
     [](Parse& p, Value v) { placeNamed(p, "SamplerDescriptorHeap", v); }},
    {"fvk-bind-counter-heap", Next, "BINDING SET", "place the counters of the buffers in the heap",
     [](Parse& p, Value v) { placeNamed(p, "counter.var.ResourceDescriptorHeap", v); }},
    {"fspv-flatten-resource-arrays", Nothing, "", "make each element of an array of resources one of its own",
     turnOnForHlsl<&HlslOptions::flattenUniformArrays>},

    {"fvk-stage-io-order=", Joined, "ORDER", "number locations by decl, the default, or by alpha",
     [](Parse& p, Value v) { p.options.hlsl.alphabeticalLocations = choose(p, v, kOrders); }},
    {"pack-optimized pack_optimized", Nothing, "", "let inputs and outputs that are alike share a location",
     turnOnForHlsl<&HlslOptions::packLocations>},
    {"fvk-invert-y", Nothing, "", "negate the y of each vertex's position",
     [](Parse& p, Value) { p.options.codegen.invertY = true; }},
    {"fvk-use-dx-position-w", Nothing, "", "give a pixel's SV_Position the w that Direct3D does",
     turnOnForHlsl<&HlslOptions::dxPositionW>},
    {"fvk-support-nonzero-base-instance", Nothing, "", "start SV_InstanceID at 0 in each draw",
     turnOnForHlsl<&HlslOptions::subtractBaseInstance>},
    {"fvk-support-nonzero-base-vertex", Nothing, "", "the same for SV_VertexID",
     turnOnForHlsl<&HlslOptions::subtractBaseVertex>},
    {"fspv-use-vulkan-memory-model", Nothing, "", "use that memory model",
     turnOnForHlsl<&HlslOptions::vulkanMemoryModel>},
    {"fspv-enable-maximal-reconvergence", Nothing, "", "add that execution mode",
     turnOnForHlsl<&HlslOptions::maximalReconvergence>},
    {"Gis", Nothing, "", "compute strictly by IEEE 754", turnOnForHlsl<&HlslOptions::strictFloats>},
    {"denorm", JoinedOrNext, "MODE", "any, preserve or ftz, for the floats that are too small to be normal",
     [](Parse& p, Value v) { p.options.hlsl.denormals = choose(p, v, kDenormals); }},

    {"WX", Nothing, "", "make the warnings that DXC has too into errors", turnOn<&Parse::failsOnWarnings>},
    {"W", Joined, "[no-|error=]NAME", "give a warning, leave it out, or make it an error; -Wall gives all of spry's",
     ruleOnWarning},
    {"no-warnings w", Nothing, "", "print no warnings", turnOn<&Parse::hidesWarnings>},
    {"fdiagnostics-format=", Joined, "FORM", "clang, the default, msvc or vi",
     [](Parse& p, Value v) { p.messageForm = choose(p, v, kMessageForms); }},
    {"fno-caret-diagnostics", Nothing, "", "", turnOff<&Parse::showsSourceLines>},
    {"fdiagnostics-show-option", Nothing, "", "", turnOn<&Parse::showsWarningNames>},
    {"fno-diagnostics-show-option", Nothing, "", "", turnOff<&Parse::showsWarningNames>},
    {"-batch", Next, "FILE [-j N]", "run each row of the file as a command line, on N threads",
     [](Parse&, Value) { throw UsageError("only the command takes --batch, and not in a row"); }},
    {"-cache-size", Next, "MIB", "keep this much of the work on headers for later rows; 0 keeps none",
     [](Parse&, Value) { throw UsageError("belongs beside --batch"); }},
    {"-version version", Nothing, "", "print the version",
     [](Parse& p, Value) { p.answer = "libdxcompiler.so: " + versionText() + '\n'; }},
    {"help -help ?", Nothing, "", "print this text", showHelp},

    // These mean nothing for SPIR-V, are the default, or only permit something.
    {"nologo Zsb Zss Zs Qembed_debug Qstrip_reflect Qstrip_debug Qstrip_priv Qstrip_rootsignature "
     "Qstrip_reflect_from_dxil "
     "Qkeep_reflect_in_dxil Qsource_in_debug_module Qpdb_in_private Qunused-arguments all_resources_bound "
     "all-resources-bound "
     "res_may_alias res-may-alias enable_unbounded_descriptor_tables Ges Gfa Gfp Gpp Cc Ni No Lx pack-prefix-stable "
     "pack_prefix_stable no-legacy-cbuf-layout not_use_legacy_cbuf_load flegacy-resource-reservation "
     "enable-payload-qualifiers "
     "disable-payload-qualifiers enable-lifetime-markers disable-lifetime-markers force-zero-store-lifetimes "
     "export-shaders-only ffinite-math-only fno-finite-math-only fspv-reduce-load-size fspv-fix-func-call-arguments "
     "fspv-use-emulated-heap fcolor-diagnostics fno-color-diagnostics fdiagnostics-color fno-diagnostics-color "
     "fdisable-loc-tracking fnew-inlining-behavior",
     Nothing, "", "", ignore},
    {"validator-version rootsig-define force-rootsig-ver force_rootsig_ver opt-disable opt-enable", Next, "", "",
     ignore},
    {"ferror-limit= fdiagnostics-color=", Joined, "", "", ignore},
    {"encoding", Next, "", "",
     [](Parse& p, Value v) {
       if (v != "utf8") refuse(p, v);
     }},
    {"default-linkage", Next, "", "",
     [](Parse& p, Value v) {
       if (v != "internal") refuse(p, v);
     }},
    {"Gec", Nothing, "", "", [](Parse&, Value) { throw UsageError("-Gec cannot be used with -spirv"); }},
    {"ast-dump Odump verify ignore-line-directives fspv-use-descriptor-heap fspv-print-all exports precise-output "
     "imacros",
     Nothing, "", "", refuse},
    {"Oconfig=", Joined, "", "", refuse},
    {"Fd Fre Frs Fsh Fl Fx dumpbin link recompile metal setrootsignature extractrootsignature verifyrootsignature "
     "setprivate getprivate",
     Joined, "", "", refuseForDxil},
};

}  // namespace

std::string_view Parse::take() {
  if (rest.empty()) throw UsageError("argument to '" + std::string(argument) + "' is missing");
  return std::exchange(rest, rest.subspan(1)).front();
}

std::span<const Flag> allFlags() { return kFlags; }

}  // namespace spry::compat::dxc

#include "command.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace spry::tool {
namespace {

// The command so far, and what can be settled only once all flags have been read.
struct Parse : Command {
  std::optional<Client> client;
  std::optional<VulkanVersion> vulkan;
  std::optional<SpirvVersion> spirv;
  bool links = false;
  bool isLibrary = false;
};

using Value = std::string_view;

enum class Takes : std::uint8_t {
  Nothing,
  /// The next argument.
  Next,
  /// What follows the flag's letter in the same argument, which may be nothing.
  Suffix,
};

struct Flag {
  /// Its spellings, with a space between them.
  std::string_view names;
  Takes takes;
  std::string_view valueName;
  std::string_view help;
  void (*apply)(Parse&, Value);
};

[[noreturn]] void reject(Value value, std::string_view expected) {
  throw UsageError("expected " + std::string(expected) + ", not '" + std::string(value) + "'");
}

void setClient(Parse& parse, Client client, Value version = "") {
  if (!version.empty() && version != "100") reject(version, "the version 100");
  if (parse.client.value_or(client) != client) throw UsageError("cannot compile for both Vulkan and OpenGL");
  parse.client = client;
}

// The minor number of a version such as "spirv1.3".
std::optional<std::uint8_t> minorVersion(Value value, std::string_view prefix, char highest) {
  if (!value.starts_with(prefix) || value.size() != prefix.size() + 1 || value.back() < '0' || value.back() > highest)
    return std::nullopt;
  return static_cast<std::uint8_t>(value.back() - '0');
}

void setEnvironment(Parse& parse, Value value) {
  if (const auto vulkan = minorVersion(value, "vulkan1.", '4')) {
    setClient(parse, Client::Vulkan);
    parse.vulkan = static_cast<VulkanVersion>(*vulkan);
  } else if (const auto spirv = minorVersion(value, "spirv1.", '6')) {
    parse.spirv = static_cast<SpirvVersion>(static_cast<std::uint32_t>(SpirvVersion::V1_0) + *spirv * 0x100U);
  } else if (value == "opengl") {
    setClient(parse, Client::OpenGL);
  } else {
    reject(value, "vulkan1.0 to vulkan1.4, opengl, or spirv1.0 to spirv1.6");
  }
}

void setClientByName(Parse& parse, Value value) {
  if (value != "vulkan100" && value != "opengl100") reject(value, "vulkan100 or opengl100");
  setClient(parse, value == "vulkan100" ? Client::Vulkan : Client::OpenGL);
}

void setStage(Parse& parse, Value value) {
  parse.stage = stageFromSuffix(value);
  if (!parse.stage) reject(value, "a stage such as vert, frag or comp");
}

void addLine(Parse& parse, std::string_view directive, Value text) {
  if (text.empty()) throw UsageError("needs a value");
  parse.options.source.preamble.append(directive).append(text) += '\n';
}

void define(Parse& parse, Value value) {
  std::string text(value.substr(0, value.find('\n')));
  if (const std::size_t equals = text.find('='); equals != std::string::npos) text[equals] = ' ';
  addLine(parse, "#define ", text);
}

void defineOrHlsl(Parse& parse, Value value) {
  if (value.empty()) throw UsageError("HLSL input is not implemented yet; to define a macro, write -DNAME");
  define(parse, value);
}

void undefine(Parse& parse, Value value) { addLine(parse, "#undef ", value); }
void addPreamble(Parse& parse, Value value) { addLine(parse, "", value); }

void addIncludeFolder(Parse& parse, Value value) {
  if (value.empty()) throw UsageError("the folder must follow without a space, as in -Ishaders");
  parse.includeFolders.emplace_back(value);
}

using enum Takes;

constexpr Flag kFlags[] = {
    {"-V", Suffix, "[100]", "make SPIR-V for Vulkan", [](Parse& p, Value v) { setClient(p, Client::Vulkan, v); }},
    {"-G", Suffix, "[100]", "make SPIR-V for OpenGL", [](Parse& p, Value v) { setClient(p, Client::OpenGL, v); }},
    {"--client", Next, "CLIENT", "vulkan100 is -V, and opengl100 is -G", setClientByName},
    {"--target-env", Next, "ENV", "vulkan1.0 to vulkan1.4, opengl, or spirv1.0 to spirv1.6; may be repeated",
     setEnvironment},
    {"-o", Next, "FILE", "write the module here instead of to STAGE.spv", [](Parse& p, Value v) { p.output = v; }},
    {"-H", Nothing, "", "print the module as a listing; implies -V", [](Parse& p, Value) { p.printsListing = true; }},
    {"-E", Nothing, "", "print the preprocessed source",
     [](Parse& p, Value) { p.action = Command::Action::Preprocess; }},
    {"-l", Nothing, "", "link the files into one program, also without making SPIR-V",
     [](Parse& p, Value) { p.links = true; }},
    {"--no-link", Nothing, "", "export every function, and need no entry point",
     [](Parse& p, Value) { p.isLibrary = true; }},

    {"-S", Next, "STAGE", "the stage, where the file's suffix does not say", setStage},
    {"--stdin", Nothing, "", "read the source from standard input; needs -S",
     [](Parse& p, Value) { p.readsStdin = true; }},
    {"-d", Nothing, "", "without a #version, assume 110 instead of 100 (ESSL)",
     [](Parse& p, Value) {
       p.options.source.defaultVersion = {110, Profile::Core};
     }},
    {"-D", Suffix, "NAME[=VALUE]", "define a macro", defineOrHlsl},
    {"--define-macro --D", Next, "NAME[=VALUE]", "the same", define},
    {"-U", Suffix, "NAME", "undefine a macro", undefine},
    {"--undef-macro --U", Next, "NAME", "the same", undefine},
    {"-P", Suffix, "TEXT", "read this line as if it came right after #version", addPreamble},
    {"--preamble-text --P", Next, "TEXT", "the same", addPreamble},
    {"-I", Suffix, "FOLDER", "look for #include files here, after the including file's folder", addIncludeFolder},

    {"-e --entry-point", Next, "NAME", "the entry point's name in the module",
     [](Parse& p, Value v) { p.options.entryPoint = v; }},
    {"--source-entrypoint --sep", Next, "NAME", "the entry point's name in the source",
     [](Parse& p, Value v) { p.options.sourceEntryPoint = v; }},
    {"--keep-uncalled --ku", Nothing, "", "keep functions that are never called",
     [](Parse& p, Value) { p.options.keepUncalled = true; }},
    {"--auto-map-bindings --auto-map-binding --amb", Nothing, "", "give used resources the bindings that they lack",
     [](Parse& p, Value) { p.options.bindings.autoBindings = true; }},
    {"--auto-map-locations --aml", Nothing, "", "give inputs and outputs the locations that they lack",
     [](Parse& p, Value) { p.options.bindings.autoLocations = true; }},
    {"--relax-set-binding-limits", Nothing, "", "allow sets above 62 and bindings above 65534",
     [](Parse& p, Value) { p.options.bindings.relaxLimits = true; }},
    {"--auto-sampled-textures", Nothing, "", "make textures into combined samplers, and drop the samplers",
     [](Parse& p, Value) { p.options.bindings.autoSampledTextures = true; }},

    {"-R", Nothing, "", "relaxed Vulkan rules", [](Parse& p, Value) { p.options.relaxedVulkan.enabled = true; }},
    {"-g", Nothing, "", "lines", [](Parse& p, Value) { p.options.debug.lines = true; }},
    {"-gV", Nothing, "", "debug information", [](Parse& p, Value) { p.options.debug.nonSemantic = true; }},
    {"-gVS", Nothing, "", "with source",
     [](Parse& p, Value) { p.options.debug.nonSemantic = p.options.debug.embedSource = true; }},
    {"-g0", Nothing, "", "strip", [](Parse& p, Value) { p.options.debug.strip = true; }},
    {"--nan-clamp", Nothing, "", "prefer numbers to NaN", [](Parse& p, Value) { p.options.codegen.nanClamp = true; }},
    {"--discard-is-terminate", Nothing, "", "discard terminates",
     [](Parse& p, Value) { p.options.codegen.discardTerminates = true; }},
    {"--invert-y --iy", Nothing, "", "negate y", [](Parse& p, Value) { p.options.codegen.invertY = true; }},
    {"--no-storage-format --nsf", Nothing, "", "unknown formats",
     [](Parse& p, Value) { p.options.codegen.noStorageFormat = true; }},
    {"--hlsl-offsets", Nothing, "", "HLSL offsets", [](Parse& p, Value) { p.options.codegen.hlslOffsets = true; }},
    {"-r --relaxed-errors", Nothing, "", "relaxed errors", [](Parse& p, Value) { p.options.relaxedErrors = true; }},
    {"-i", Nothing, "", "print the tree", [](Parse& p, Value) { p.options.dumpTree = true; }},
    {"-Werror", Nothing, "", "make warnings errors", [](Parse& p, Value) { p.options.warningsAsErrors = true; }},
    {"--json-diagnostics", Nothing, "", "print the messages as JSON, and nothing else",
     [](Parse& p, Value) { p.printsJson = p.isQuiet = true; }},
    {"-Od", Nothing, "", "do not optimize", [](Parse&, Value) {}},
    {"-C", Nothing, "", "accepted; every error is always reported", [](Parse&, Value) {}},
    {"-w --suppress-warnings", Nothing, "", "print no warnings", [](Parse& p, Value) { p.hidesWarnings = true; }},
    {"--error-column", Nothing, "", "add the column to each message", [](Parse& p, Value) { p.showsColumns = true; }},
    {"--quiet", Nothing, "", "do not print the names of the files", [](Parse& p, Value) { p.isQuiet = true; }},
    {"-v --version", Nothing, "", "print the version", [](Parse& p, Value) { p.action = Command::Action::Version; }},
    {"-h --help", Nothing, "", "print this text", [](Parse& p, Value) { p.action = Command::Action::Help; }},
};

// Long flags may be written in any letter case.
bool isSpelled(const Flag& flag, std::string_view argument) {
  const auto isSameLetter = [&](char a, char b) {
    return a == b || (argument.starts_with("--") && (a | 0x20) == (b | 0x20));
  };
  for (std::string_view rest = flag.names; !rest.empty();) {
    const std::string_view name = rest.substr(0, rest.find(' '));
    const std::string_view written = flag.takes == Suffix ? argument.substr(0, name.size()) : argument;
    if (std::equal(name.begin(), name.end(), written.begin(), written.end(), isSameLetter)) return true;
    rest.remove_prefix(std::min(rest.size(), name.size() + 1));
  }
  return false;
}

// Consumes the flag at the front of `arguments`, and its value.
void applyFlag(Parse& parse, std::span<const char* const>& arguments) {
  const std::string_view argument = arguments.front();
  arguments = arguments.subspan(1);
  try {
    const Flag* flag =
        std::find_if(std::begin(kFlags), std::end(kFlags), [&](const Flag& f) { return isSpelled(f, argument); });
    if (flag == std::end(kFlags)) throw UsageError("unrecognized command-line option");
    if (flag->takes != Next)
      return flag->apply(parse, argument.substr(flag->takes == Suffix ? flag->names.size() : argument.size()));
    if (arguments.empty()) throw UsageError("needs a value: " + std::string(flag->valueName));
    flag->apply(parse, arguments.front());
    arguments = arguments.subspan(1);
  } catch (const UsageError& error) {
    throw UsageError(std::string(argument) + ": " + error.what());
  }
}

void settleTarget(Parse& parse) {
  if (parse.printsListing && !parse.client) parse.client = Client::Vulkan;
  Target& target = parse.options.target;
  target = Target::forVulkan(parse.vulkan.value_or(VulkanVersion::V1_0));
  target.client = parse.client.value_or(Client::None);
  target.spirv = parse.spirv.value_or(target.spirv);
  if (parse.spirv && !parse.client) throw UsageError("--target-env: a SPIR-V version needs -V or -G as well");
  if (parse.output && !parse.client) throw UsageError("-o: no binary generation requested (e.g., -V)");
  parse.options.linkage = parse.isLibrary               ? Linkage::Library
                          : parse.links || parse.client ? Linkage::Program
                                                        : Linkage::None;
}

void checkInputs(const Parse& parse) {
  if (parse.action == Command::Action::Help || parse.action == Command::Action::Version) return;
  if (parse.action == Command::Action::Preprocess && parse.links) throw UsageError("-E: cannot be used with -l");
  if (parse.readsStdin && !parse.stage) throw UsageError("--stdin: needs the stage, as in -S frag");
  if (parse.readsStdin == !parse.inputs.empty())
    throw UsageError(parse.readsStdin ? "--stdin: cannot be used with input files" : "no input file");
}

}  // namespace

Command parseCommandLine(std::span<const char* const> arguments) {
  Parse parse;
  while (!arguments.empty()) {
    if (arguments.front()[0] == '-') {
      applyFlag(parse, arguments);
    } else {
      parse.inputs.emplace_back(arguments.front());
      arguments = arguments.subspan(1);
    }
  }
  settleTarget(parse);
  checkInputs(parse);
  return std::move(static_cast<Command&>(parse));
}

std::string helpText() {
  constexpr std::size_t kHelpColumn = 30;
  std::string text =
      "Usage: spry [option]... [file]...\n\n"
      "A file's suffix gives its stage: .vert .tesc .tese .geom .frag .comp, alone or followed by .glsl.\n"
      "Without -V or -G, the files are only checked.\n\nOptions:\n";
  for (const Flag& flag : kFlags) {
    std::string line = "  ";
    for (const char c : flag.names) line += c == ' ' ? std::string_view(" | ") : std::string_view(&c, 1);
    line.append(flag.takes == Next ? " " : "").append(flag.valueName);
    if (line.size() >= kHelpColumn) text += std::exchange(line, "") + '\n';
    line.resize(kHelpColumn, ' ');
    text.append(line).append(flag.help) += '\n';
  }
  return text;
}

}  // namespace spry::tool

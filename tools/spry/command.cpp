#include "command.h"

#include <algorithm>
#include <utility>

#include "flags.h"
#include "inputs.h"
#include "support/help.h"

namespace spry::tool {
namespace {

using enum Takes;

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

const Flag& findFlag(std::string_view argument) {
  for (const FlagGroup& group : flagGroups()) {
    for (const Flag& flag : group.flags) {
      if (isSpelled(flag, argument)) return flag;
    }
  }
  throw UsageError("unrecognized command-line option");
}

void applyFlag(Parse& parse, std::string_view argument) {
  try {
    const Flag& flag = findFlag(argument);
    flag.apply(parse, flag.takes == Next     ? parse.take(flag.valueName)
                      : flag.takes == Suffix ? argument.substr(flag.names.size())
                                             : "");
  } catch (const UsageError& error) {
    throw UsageError(std::string(argument) + ": " + error.what());
  }
}

bool hasHlslSuffix(std::string_view path) { return path.ends_with(".hlsl") || path.ends_with(".HLSL"); }

void settleTarget(Parse& parse) {
  if (parse.printsListing && !parse.client) parse.client = Client::Vulkan;
  Target& target = parse.options.target;
  target = Target::forVulkan(parse.vulkan.value_or(VulkanVersion::V1_0));
  target.client = parse.client.value_or(Client::None);
  target.spirv = parse.spirv.value_or(target.spirv);
  if (parse.spirv && !parse.client) throw UsageError("--target-env: a SPIR-V version needs -V or -G as well");
  parse.options.linkage = parse.isLibrary               ? Linkage::Library
                          : parse.links || parse.client ? Linkage::Program
                                                        : Linkage::None;
}

// Beside added entry points, that of `-e` counts only if it is named. It comes first, with the stage of the file.
void settleEntryPoints(Parse& parse) {
  Options& options = parse.options;
  if (options.hlsl.entryPoints.empty() && !options.hlsl.allEntryPoints) return;
  const std::string flag = options.hlsl.allEntryPoints ? "--all-entry-points" : "--add-entry-point";
  if (!parse.isHlsl()) throw UsageError(flag + ": only HLSL has several entry points; -D says that the input is HLSL");
  if (!parse.namesEntryPoint && !parse.namesSourceEntryPoint) return;
  const std::optional<Stage> stage =
      parse.stage || parse.inputs.size() != 1 ? parse.stage : stageOfFile(parse.inputs.front());
  options.hlsl.entryPoints.insert(
      options.hlsl.entryPoints.begin(),
      {parse.namesSourceEntryPoint ? options.sourceEntryPoint : options.entryPoint, stage, options.entryPoint});
}

// With `-S`, a file of any name is a source.
bool readsModules(const Parse& parse) {
  const auto isModule = [](const std::string& path) { return path.ends_with(".spv"); };
  const bool isAsked = parse.interfaceFile || parse.hostStructsFile;
  if (parse.stage || parse.action != Command::Action::Compile || std::ranges::none_of(parse.inputs, isModule))
    return false;
  if (!isAsked) throw UsageError("a .spv file is only read for --reflect-json or --host-structs");
  if (!std::ranges::all_of(parse.inputs, isModule)) throw UsageError("sources and .spv files cannot be mixed");
  return true;
}

// A finished module stays as it is.
void checkFlagsForModules(std::span<const std::string_view> flags) {
  constexpr std::string_view kHeeded[] = {"--reflect-json",
                                          "--host-structs",
                                          "--host-language",
                                          "--host-prefix",
                                          "--allow-invalid",
                                          "-e --entry-point",
                                          "-V",
                                          "-G",
                                          "--client",
                                          "--target-env",
                                          "-s",
                                          "--quiet",
                                          "-w --suppress-warnings",
                                          "--json-diagnostics"};
  for (const std::string_view flag : flags) {
    if (std::ranges::find(kHeeded, findFlag(flag).names) == std::end(kHeeded))
      throw UsageError(std::string(flag) + ": is for sources, not for .spv files");
  }
}

void checkCombinations(const Parse& parse) {
  const std::pair<bool, const char*> needSpirv[] = {{parse.output.has_value(), "-o"},
                                                    {parse.depfile.has_value(), "--depfile"},
                                                    {parse.interfaceFile.has_value(), "--reflect-json"},
                                                    {parse.hostStructsFile.has_value(), "--host-structs"}};
  for (const auto& [isGiven, flag] : needSpirv) {
    if (isGiven && !parse.client && parse.action != Command::Action::Reflect)
      throw UsageError(std::string(flag) + ": no binary generation requested (e.g., -V)");
    if (isGiven && parse.action == Command::Action::Preprocess)
      throw UsageError(std::string(flag) + ": cannot be used with -E, which prints its result");
  }
  if ((parse.hostLanguage || !parse.hostPrefix.empty()) && !parse.hostStructsFile)
    throw UsageError("--host-language and --host-prefix need --host-structs");
  const bool prints =
      parse.printsListing || parse.printsDisassembly || parse.printsJson || parse.options.reflection.enabled;
  if (parse.outputsOnStdout() + int{prints} > 1)
    throw UsageError("-: standard output can take only one of the outputs, listings and JSON that are asked for");
  if (parse.options.reflection.enabled && parse.options.linkage == Linkage::None)
    throw UsageError("-q: reflection requires -l for linking");
  if (parse.options.relaxedVulkan.enabled && parse.client != Client::Vulkan)
    throw UsageError("-R: relaxed rules are for Vulkan, so they need -V");
  if (parse.action == Command::Action::Preprocess && parse.links) throw UsageError("-E: cannot be used with -l");
  if (parse.readsStdin && !parse.stage && !parse.isHlsl()) throw UsageError("--stdin: needs the stage, as in -S frag");
  if (parse.readsStdin == !parse.inputs.empty())
    throw UsageError(parse.readsStdin ? "--stdin: cannot be used with input files" : "no input file");
}

std::string usageOf(const Flag& flag) {
  std::string usage;
  for (const char c : flag.names) usage += c == ' ' ? std::string_view(" | ") : std::string_view(&c, 1);
  return usage.append(flag.takes == Next || flag.takes == Several ? " " : "").append(flag.valueName);
}

}  // namespace

Command parseCommandLine(std::span<const char* const> arguments, void (*setDefaults)(Options&)) {
  Parse parse;
  setDefaults(parse.options);
  std::vector<std::string_view> flags;
  for (parse.rest = arguments; !parse.rest.empty();) {
    const std::string_view argument = parse.take("a file");
    if (argument.starts_with('-')) {
      applyFlag(parse, argument);
      flags.push_back(argument);
    } else {
      (argument.ends_with(".conf") ? parse.limitFiles : parse.inputs).emplace_back(argument);
    }
  }
  if (std::any_of(parse.inputs.begin(), parse.inputs.end(), hasHlslSuffix))
    parse.options.source.language = SourceLanguage::Hlsl;
  const bool hasInputs = parse.action == Command::Action::Compile || parse.action == Command::Action::Preprocess;
  if (readsModules(parse)) {
    parse.action = Command::Action::Reflect;
    checkFlagsForModules(flags);
  }
  settleTarget(parse);
  settleEntryPoints(parse);
  if (hasInputs) checkCombinations(parse);
  return std::move(static_cast<Command&>(parse));
}

std::string helpText(std::string_view programName) {
  std::string text = "Usage: " + std::string(programName) +
                     " [option]... [file]...\n\n"
                     "A file's suffix gives its stage, alone or followed by .glsl or .hlsl:\n"
                     "  .vert .tesc .tese .geom .frag .comp .task .mesh .rgen .rint .rahit .rchit .rmiss .rcall\n"
                     "In HLSL, an entry point's [shader(\"...\")] can give it instead.\n"
                     "A .conf file sets resource limits. Without -V or -G, the files are only checked.\n"
                     "Files that end in .spv are modules from any compiler, for --reflect-json and --host-structs.\n";
  for (const FlagGroup& group : flagGroups()) {
    text.append("\n").append(group.title) += ":\n";
    for (const Flag& flag : group.flags) {
      if (!flag.help.empty()) text += helpEntry(usageOf(flag), flag.help);
    }
  }
  return text;
}

}  // namespace spry::tool

#include "glslc/command.h"

#include "glslc/flags.h"
#include "support/paths.h"
#include "support/usage_error.h"

namespace spry::compat::glslc {
namespace {

using tool::UsageError;

constexpr SettingNames kFlagNames{
    .target = "--target-env=",
    .spirvVersion = "--target-spv=spv",
    .forVulkan = "--target-env=vulkan",
    .entryPoint = "-fentry-point",
    .autoBindings = "-fauto-bind-uniforms",
    .autoLocations = "-fauto-map-locations",
    .bindingShifts = "-ftexture-binding-base and its relatives",
    .limits = "-flimit",
    .optimizeForSize = "-Os",
    .allowInvalid = "--allow-invalid",
};

bool applyIfSpelled(const Flag& flag, Parse& parse) {
  const std::string_view argument = parse.argument;
  const bool joins = flag.takes == Takes::Joined || flag.takes == Takes::JoinedOrNext;
  if (joins ? !argument.starts_with(flag.name) : argument != flag.name) return false;
  const std::string_view joined = argument.substr(flag.name.size());
  const bool takesNext = flag.takes == Takes::Next || (flag.takes == Takes::JoinedOrNext && joined.empty());
  flag.apply(parse, takesNext ? parse.take() : joined);
  return true;
}

void applyFlag(Parse& parse) {
  for (const Flag& flag : allFlags()) {
    if (applyIfSpelled(flag, parse)) return;
  }
  throw UsageError((parse.argument.starts_with("--") ? "unsupported option: '" : "unknown argument: '") +
                   std::string(parse.argument) + "'");
}

void checkCombinations(const Command& command) {
  const bool hasSeveral = command.inputs.size() > 1;
  const bool shapesRule = command.ruleFile || command.ruleTarget;
  const bool printsTexts = command.product == Product::Preprocessed && command.output == "-";
  const std::pair<bool, const char*> faults[] = {
      {command.inputs.empty(), "no input files"},
      {hasSeveral && !command.compilesEach, "several files cannot be linked; use -c to compile each on its own"},
      {hasSeveral && command.output && !printsTexts, "cannot specify -o when generating multiple output files"},
      {command.printsRule && command.writesRule, "-M and -MD cannot be used together"},
      {shapesRule && !command.printsRule && !command.writesRule, "-MF and -MT need -M or -MD"},
      {shapesRule && hasSeveral, "-MF and -MT allow only one input file"},
      {command.writesRule && command.ruleFile == "-" && command.output == "-" && command.product == Product::Binary,
       "standard output cannot take both the module and the rule"},
      {command.format && command.product != Product::Binary, "-mfmt cannot be used with -E, -M or -S"},
  };
  for (const auto& [isFound, message] : faults) {
    if (isFound) throw UsageError(message);
  }
}

}  // namespace

std::string Input::suffix() const { return tool::nameOf(tool::pathOf(path).extension()).erase(0, 1); }

Command parseCommandLine(tool::Arguments arguments, tool::Session& session) {
  Parse parse(session);
  parse.settings.options.settingNames = kFlagNames;
  for (parse.rest = arguments; !parse.rest.empty() && !parse.answer;) {
    parse.argument = parse.take();
    if (parse.argument.size() > 1 && parse.argument.starts_with('-')) {
      applyFlag(parse);
    } else {
      parse.inputs.push_back({parse.fileSettings, std::string(parse.argument)});
    }
  }
  if (!parse.answer) checkCombinations(parse);
  return std::move(static_cast<Command&>(parse));
}

}  // namespace spry::compat::glslc

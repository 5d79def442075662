#include "dxcompiler/command.h"

#include <algorithm>
#include <utility>

#include "dxcompiler/flags.h"
#include "dxcompiler/warnings.h"
#include "spry/compiler.h"
#include "support/platform.h"
#include "support/usage_error.h"

namespace spry::compat::dxc {
namespace {

using tool::UsageError;

constexpr SettingNames kFlagNames{
    .target = "-fspv-target-env=",
    .entryPoint = "-E",
    .bindingShifts = "-fvk-t-shift and its relatives",
    .allowInvalid = "-Vd",
    .stage = "-T",
    .allowedExtensions = "-fspv-extension=",
};

struct Match {
  const Flag* flag = nullptr;
  std::size_t length = 0;
};

// Of the names that fit, the longest is the one.
Match findFlag(std::string_view text) {
  Match best;
  for (const Flag& flag : allFlags()) {
    const bool joins = flag.takes == Takes::Joined || flag.takes == Takes::JoinedOrNext;
    for (std::string_view names = flag.names; !names.empty();) {
      const std::string_view name = names.substr(0, names.find(' '));
      names.remove_prefix(std::min(name.size() + 1, names.size()));
      if (name.size() > best.length && (joins ? text.starts_with(name) : text == name)) best = {&flag, name.size()};
    }
  }
  return best;
}

bool exists(const std::string& path) {
  return tool::platform::inspect(path, tool::platform::Links::Follow).has_value();
}

// On POSIX, a path may look like an option.
bool namesFile(const Parse& parse, const Match& match) {
  const std::string_view text = parse.argument;
  if (text.size() < 2 || (text[0] != '-' && text[0] != '/')) return true;
  if (text[0] == '-') return false;
  return !match.flag || (match.length + 1 < text.size() && exists(std::string(text)));
}

void applyArgument(Parse& parse) {
  const Match match = findFlag(parse.argument.substr(parse.argument.empty() ? 0 : 1));
  if (parse.argument.empty()) return;
  if (namesFile(parse, match)) return void(parse.inputs.emplace_back(parse.argument));
  if (!match.flag) throw UsageError("Unknown argument: '" + std::string(parse.argument) + "'");
  std::string_view joined = parse.argument.substr(match.length + 1);
  joined.remove_prefix(std::min(joined.find_first_not_of(' '), joined.size()));
  const bool takesNext =
      match.flag->takes == Takes::Next || (match.flag->takes == Takes::JoinedOrNext && joined.empty());
  match.flag->apply(parse, takesNext ? parse.take() : joined);
}

// DXC leaves these to the application.
ResourceLimits withoutLimits() {
  constexpr int kPlenty = 1 << 24;
  ResourceLimits limits;
#define SPRY_LIMIT(field, name, value) limits.field = (value) < 0 ? -kPlenty : kPlenty;
#include "spry/resource_limits.def"
#undef SPRY_LIMIT
  return limits;
}

Options defaultOptions() {
  Options options;
  options.source.language = SourceLanguage::Hlsl;
  options.hlsl.dialect = HlslDialect::Dxc;
  options.bindings.allowShared = true;
  options.limits = withoutLimits();
  options.settingNames = kFlagNames;
  options.extraWarnings = false;
  return options;
}

void checkCombinations(const Parse& parse) {
  const bool compiles = parse.product == Product::Module;
  const BindingOptions& bindings = parse.options.bindings;
  const std::pair<bool, const char*> faults[] = {
      {compiles && !parse.makesSpirv, "spry writes no DXIL; add -spirv for SPIR-V"},
      {compiles && !parse.hasProfile, "Target profile argument is missing; add one such as -T ps_6_0"},
      {parse.inputs.size() > 1 && std::any_of(parse.inputs.begin(), parse.inputs.end() - 1, exists),
       "only one input file can be given; --batch compiles many"},
      {parse.packsColumns && parse.options.hlsl.rowMajor, "-Zpr and -Zpc cannot be used together"},
      {bindings.listsAllResources && !bindings.shifts.empty(),
       "-fvk-bind-register and the shifts cannot be used together"},
  };
  for (const auto& [isFound, message] : faults) {
    if (isFound) throw UsageError(message);
  }
}

// The user's own rules come last, and so win.
void settleWarnings(Parse& parse) {
  std::vector<WarningRule> rules;
  const auto action = parse.failsOnWarnings ? WarningRule::Action::MakeError : WarningRule::Action::Give;
  for (const SharedWarning& warning : kSharedWarnings) rules.push_back({std::string(warning.code), action});
  std::vector<WarningRule>& own = parse.options.warningRules;
  own.insert(own.begin(), rules.begin(), rules.end());
  if (parse.hidesWarnings) own.clear();
}

void settle(Parse& parse) {
  // The older way to name the preprocessed file is to put it after -P.
  if (parse.product == Product::Preprocessed && parse.inputs.size() == 2 && !parse.preprocessedFile) {
    const auto output =
        parse.inputs.begin() + static_cast<std::ptrdiff_t>(std::min<std::size_t>(parse.inputsBeforePreprocessing, 1));
    parse.preprocessedFile = *output;
    parse.inputs.erase(output);
  }
  checkCombinations(parse);
  if (!parse.inputs.empty()) {
    parse.input = parse.inputs.back();
    parse.strayWords.assign(parse.inputs.begin(), parse.inputs.end() - 1);
  }
  if (parse.arrayName.empty()) parse.arrayName = "g_" + parse.entryPoint;
  Options& options = parse.options;
  if (!parse.makesSpirv) options.source.preamble.insert(0, "#undef __spirv__\n");
  options.hlsl.allEntryPoints = !parse.stage;
  if (parse.stage) options.hlsl.entryPoints = {{parse.entryPoint, parse.stage, parse.nameInModule.value_or("")}};
  if (options.hlsl.vulkanMemoryModel && options.codegen.allowedExtensions)
    options.codegen.allowedExtensions->emplace_back("SPV_KHR_vulkan_memory_model");
  OptimizerOptions& optimizer = options.optimizer;
  optimizer.goal = !parse.isLegalized  ? Optimization::None
                   : parse.isOptimized ? Optimization::Speed
                                       : Optimization::Default;
  optimizer.keepUnusedBindings |= !parse.isOptimized;
  optimizer.keepUnusedInputs = parse.keepsInputs || !parse.isOptimized;
  if (parse.recordsSource && !options.debug.nonSemantic) options.debug.lines = options.debug.embedSource = true;
  options.debug.linesWithoutSource = !options.debug.embedSource;
  options.debug.embedSource &= options.debug.nonSemantic;
  settleWarnings(parse);
}

}  // namespace

std::string versionText() {
  return std::to_string(kMajorVersion) + '.' + std::to_string(kMinorVersion) + " (spry " + std::string(version()) + ')';
}

Command parseArguments(std::span<const std::string> arguments) {
  Parse parse;
  parse.options = defaultOptions();
  for (parse.rest = arguments; !parse.rest.empty() && !parse.answer;) {
    parse.argument = parse.take();
    applyArgument(parse);
  }
  if (!parse.answer) settle(parse);
  return std::move(static_cast<Command&>(parse));
}

}  // namespace spry::compat::dxc

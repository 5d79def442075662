#include "run.h"

#include "actions.h"
#include "support/files.h"
#include "support/limits_text.h"

namespace spry::tool {
namespace {

// The whole output of an action that reads no source.
std::optional<std::string> fixedText(Command::Action action, const Identity& identity) {
  switch (action) {
    case Command::Action::Help: return helpText(identity.name);
    case Command::Action::Version:
      return std::string(identity.versionLines).append("spry ").append(version()) +
             "\nGLSL 4.60, ESSL 3.20, SPIR-V 1.6\n";
    case Command::Action::BareVersion:
      return std::string(identity.bareVersion.empty() ? version() : identity.bareVersion) + '\n';
    case Command::Action::DefaultLimits: return limitsAsText({});
    default: return std::nullopt;
  }
}

void readLimits(const std::string& path, ResourceLimits& limits, Session& session, Console& console) {
  const std::optional<std::string> text = session.read(path);
  if (!text) throw UsageError(path + ": unable to open input file: " + lastError());
  for (const LimitProblem& problem : parseLimits(*text, limits)) {
    const auto report = [&](Severity severity, const char* code, const char* message) {
      console.report({severity, code, problem.name, message, {path, problem.line}});
    };
    if (problem.lacksNumber) {
      report(Severity::Error, "limit-value", "a limit's name must be followed by a 32-bit integer");
    } else {
      report(Severity::Warning, "unknown-limit", "there is no such limit; 'spry -c' lists them");
    }
  }
}

}  // namespace

int runCommandLine(Arguments arguments, Session& session, const Identity& identity) {
  if (arguments.empty()) {
    session.print(Stream::Output, helpText(identity.name));
    return kUsageFailed;
  }
  Command command = parseCommandLine(arguments, identity.setDefaults);
  command.marksInvalidListings = identity.marksInvalidListings;
  if (identity.renamesOnlyNamedEntryPoints && !command.namesSourceEntryPoint &&
      command.options.source.language == SourceLanguage::Glsl)
    command.options.entryPoint = "main";
  if (const std::optional<std::string> text = fixedText(command.action, identity)) {
    session.print(Stream::Output, *text);
    return kSuccess;
  }
  Console console(command, session);
  for (const std::string& path : command.limitFiles) readLimits(path, command.options.limits, session, console);
  command.options.source.include = session.searchIncludes(Nearby::AllIncluders, command.includeFolders);
  const auto action = command.action == Command::Action::Preprocess ? preprocess
                      : command.action == Command::Action::Reflect  ? reflectModules
                      : command.options.linkage == Linkage::None    ? checkSeparately
                                                                    : compileProgram;
  const ExitStatus status = action(command, readInputs(command, session), session, console);
  console.finish();
  return status == kSuccess && console.hasErrors() ? kCompileFailed : status;
}

}  // namespace spry::tool

// The `spry` command. Its flags, streams and exit statuses are those that glslang's users script against.
#include <cerrno>
#include <cstring>

#include "actions.h"
#include "files.h"
#include "limits_file.h"

namespace spry::tool {
namespace {

// The whole output of an action that reads no source.
std::optional<std::string> fixedText(Command::Action action) {
  switch (action) {
    case Command::Action::Help: return helpText();
    case Command::Action::Version: return "spry " + std::string(version()) + "\nGLSL 4.60, ESSL 3.20, SPIR-V 1.6\n";
    case Command::Action::BareVersion: return std::string(version()) + '\n';
    case Command::Action::DefaultLimits: return limitsAsText({});
    default: return std::nullopt;
  }
}

ExitStatus run(std::span<const char* const> arguments) {
  if (arguments.empty()) {
    print(stdout, helpText());
    return kUsageFailed;
  }
  Command command = parseCommandLine(arguments);
  if (const std::optional<std::string> text = fixedText(command.action)) {
    print(stdout, *text);
    return kSuccess;
  }
  Console console(command);
  for (const std::string& path : command.limitFiles) readLimits(path, command.options.limits, console);
  command.options.source.include = searchIncludes(command.includeFolders);
  const auto action = command.action == Command::Action::Preprocess ? preprocess
                      : command.options.linkage == Linkage::None    ? checkSeparately
                                                                    : compileProgram;
  const ExitStatus status = action(command, readInputs(command), console);
  console.finish();
  return status == kSuccess && console.hasErrors() ? kCompileFailed : status;
}

}  // namespace
}  // namespace spry::tool

int main(int argc, char** argv) {
  using namespace spry::tool;
  try {
    const ExitStatus status = run(std::span(argv, static_cast<std::size_t>(argc)).subspan(1));
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    std::fprintf(stderr, "spry: Error: cannot write to standard output: %s\n", std::strerror(errno));
  } catch (const UsageError& error) {
    std::fprintf(stderr, "spry: Error: %s (use -h for usage)\n", error.what());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "spry: Error: %s\n", error.what());
  }
  return kUsageFailed;
}

// The `spry` command. Its flags, streams and exit statuses are those that glslang's users script against.
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "command.h"
#include "diagnostics_json.h"
#include "files.h"
#include "spry/compiler.h"

namespace spry::tool {
namespace {

enum ExitStatus : int { kSuccess, kUsageFailed, kCompileFailed, kLinkFailed };

void print(std::FILE* stream, std::string_view text) { std::fwrite(text.data(), 1, text.size(), stream); }

struct Input {
  std::string name;
  std::string text;
  Stage stage;

  Source source() const { return {text, stage, name}; }
};

Stage stageOfFile(std::string_view path) {
  std::string_view stem = path;
  for (int suffixes = 0; suffixes < 2 && stem.find('.') != std::string_view::npos; ++suffixes) {
    std::string suffix(stem.substr(stem.rfind('.') + 1));
    if (const std::optional<Stage> stage = stageFromSuffix(suffix)) return *stage;
    std::transform(suffix.begin(), suffix.end(), suffix.begin(), [](char c) { return static_cast<char>(c | 0x20); });
    if (suffix == "hlsl") throw UsageError(std::string(path) + ": HLSL input is not implemented yet");
    if (suffix != "glsl") break;
    stem = stem.substr(0, stem.rfind('.'));
  }
  throw UsageError(std::string(path) + ": the name gives no stage; use a suffix such as .frag, or -S");
}

std::vector<Input> readInputs(const Command& command) {
  std::vector<Input> inputs;
  for (const std::string& path : command.readsStdin ? std::vector<std::string>{"stdin"} : command.inputs) {
    std::optional<std::string> text = command.readsStdin ? readStream(stdin) : readFile(path);
    if (!text) throw UsageError(path + ": unable to open input file: " + std::strerror(errno));
    inputs.push_back({path, std::move(*text), command.stage ? *command.stage : stageOfFile(path)});
  }
  return inputs;
}

DiagnosticStyle styleFor(std::FILE* stream, const Command& command) {
  if (isatty(fileno(stream)) == 0)
    return command.showsColumns ? DiagnosticStyle::LineWithColumn : DiagnosticStyle::Line;
  const char* noColour = std::getenv("NO_COLOR");
  return noColour && *noColour != '\0' ? DiagnosticStyle::Annotated : DiagnosticStyle::Coloured;
}

void printDiagnostics(std::FILE* stream, const Result& result, const Command& command) {
  if (command.printsJson) return;
  int errors = 0;
  for (const Diagnostic& diagnostic : result.diagnostics) {
    errors += diagnostic.severity == Severity::Error ? 1 : 0;
    if (diagnostic.severity == Severity::Error || !command.hidesWarnings)
      print(stream, render(diagnostic, styleFor(stream, command)));
  }
  if (result.status == Status::CompileFailed)
    print(stream, "ERROR: " + std::to_string(errors) + " compilation errors.  No code generated.\n\n");
}

void keep(std::vector<Diagnostic>& all, const Result& result, const Command& command) {
  for (const Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.severity == Severity::Error || !command.hidesWarnings) all.push_back(diagnostic);
  }
}

ExitStatus exitStatusOf(const Result& result) {
  return result.succeeded() ? kSuccess : result.status == Status::CompileFailed ? kCompileFailed : kLinkFailed;
}

ExitStatus preprocess(const Command& command, const std::vector<Input>& inputs, std::vector<Diagnostic>& all) {
  ExitStatus status = kSuccess;
  for (Compiler compiler; const Input& input : inputs) {
    const Result result = compiler.preprocess(input.source(), command.options);
    keep(all, result, command);
    print(stdout, result.tree);
    if (result.succeeded() && !command.printsJson) print(stdout, result.preprocessed);
    printDiagnostics(stderr, result, command);
    status = std::max(status, exitStatusOf(result));
  }
  return status;
}

ExitStatus checkSeparately(const Command& command, const std::vector<Input>& inputs, std::vector<Diagnostic>& all) {
  ExitStatus status = kSuccess;
  for (Compiler compiler; const Input& input : inputs) {
    Result result = compiler.compile(input.source(), command.options);
    keep(all, result, command);
    print(stdout, result.tree);
    if (result.diagnostics.empty()) continue;
    // Editors that run the checker expect the source string's number in place of its name.
    for (Diagnostic& diagnostic : result.diagnostics) {
      if (diagnostic.position.file == input.name && isatty(fileno(stdout)) == 0) diagnostic.position.file = "0";
    }
    if (!command.isQuiet) print(stdout, input.name + '\n');
    printDiagnostics(stdout, result, command);
    status = std::max(status, exitStatusOf(result));
  }
  return status;
}

ExitStatus compileProgram(const Command& command, const std::vector<Input>& inputs, std::vector<Diagnostic>& all) {
  std::vector<Source> sources;
  for (const Input& input : inputs) {
    sources.push_back(input.source());
    if (!command.isQuiet) print(stdout, input.name + '\n');
  }
  const Result result = Compiler().compile(sources, command.options);
  keep(all, result, command);
  print(stdout, result.tree);
  printDiagnostics(stdout, result, command);
  if (!result.succeeded() && command.options.target.client != Client::None && !command.printsJson)
    print(stdout, "SPIR-V is not generated for failed compile or link\n");
  if (command.output && result.modules.size() > 1)
    throw UsageError("-o: one file cannot hold the modules of several stages");
  for (const Module& module : result.modules) {
    const std::string path = command.output.value_or(std::string(stageSuffix(module.stage)) + ".spv");
    if (path.starts_with("/dev/")) std::fflush(stdout);
    if (!writeFile(path,
                   {reinterpret_cast<const char*>(module.words.data()), module.words.size() * sizeof(std::uint32_t)})) {
      print(stdout, "ERROR: Failed to open file: " + path + ": " + std::strerror(errno) + '\n');
      return kUsageFailed;
    }
    if (command.printsListing) print(stdout, listing(module.words));
  }
  return exitStatusOf(result);
}

ExitStatus run(std::span<const char* const> arguments) {
  if (arguments.empty()) {
    print(stdout, helpText());
    return kUsageFailed;
  }
  Command command = parseCommandLine(arguments);
  if (command.action == Command::Action::Help || command.action == Command::Action::Version) {
    print(stdout, command.action == Command::Action::Help
                      ? helpText()
                      : "spry " + std::string(version()) + "\nGLSL 4.60, ESSL 3.20, SPIR-V 1.6\n");
    return kSuccess;
  }
  command.options.source.include = searchIncludes(command.includeFolders);
  const std::vector<Input> inputs = readInputs(command);
  const auto action = command.action == Command::Action::Preprocess ? preprocess
                      : command.options.linkage == Linkage::None    ? checkSeparately
                                                                    : compileProgram;
  std::vector<Diagnostic> all;
  const ExitStatus status = action(command, inputs, all);
  if (command.printsJson) print(stdout, diagnosticsAsJson(all));
  return status;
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

// The `glslc` command. Its flags, file names, message format and exit statuses are those of shaderc's.
#include <algorithm>
#include <utility>

#include "glslc/command.h"
#include "support/files.h"
#include "support/hex_text.h"
#include "support/make_rule.h"
#include "support/paths.h"
#include "support/usage_error.h"

namespace spry::compat::glslc {
namespace {

using tool::Stream;
using tool::UsageError;

constexpr std::string_view kErrorLabel = ": error: ";

// In the current folder. Only the suffixes of the oldest stages stay.
std::string nameFor(const Input& input, Product product) {
  constexpr std::string_view kKeptSuffixes[] = {"vert", "tesc", "tese", "geom", "frag", "comp"};
  const std::filesystem::path path = tool::pathOf(input.path);
  return tool::nameOf(std::ranges::count(kKeptSuffixes, input.suffix()) != 0 ? path.filename() : path.stem()) +
         (product == Product::Assembly ? ".spvasm" : ".spv");
}

std::string inFormat(std::string bytes, Format format) {
  if (format == Format::Binary) return bytes;
  const std::string numbers = tool::asHexNumbers(bytes, 4, "");
  return format == Format::Numbers ? numbers + '\n' : '{' + numbers + "}\n";
}

std::string counted(std::size_t count, const char* noun) {
  return count == 0 ? "" : std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

class Run {
 public:
  Run(const Command& command, tool::Session& session) : command_(command), session_(session) {}

  // A file that fails does not keep those after it from being checked, but then no output is written.
  int compileAll() {
    bool hasFailed = false;
    for (const Input& input : command_.inputs) {
      try {
        hasFailed |= !compile(input);
      } catch (const UsageError& error) {
        printError(error.what());
        hasFailed = true;
      }
    }
    hasFailed = hasFailed || !writeOutputs();
    if (warnings_ + errors_ > 0) {
      session_.print(Stream::Error, counted(warnings_, "warning") + (warnings_ > 0 && errors_ > 0 ? " and " : "") +
                                        counted(errors_, "error") + " generated.\n");
    }
    return hasFailed ? 1 : 0;
  }

 private:
  bool compile(const Input& input) {
    const bool isStandardInput = input.path == "-";
    const std::string name = isStandardInput ? "<stdin>" : input.path;
    const std::optional<std::string> text = isStandardInput ? session_.readStandardInput() : session_.read(input.path);
    if (!text) throw UsageError("cannot open input file: '" + input.path + "': " + tool::lastError());
    const bool isAssembly = !input.stage && input.suffix() == "spvasm";
    if (isAssembly && command_.product != Product::Binary) return true;

    Outcome outcome = isAssembly ? assemble(*text, command_.settings)
                                 : runJob(jobFor(input, name, *text), command_.settings, session_.compiler());
    if (outcome.status == shaderc_compilation_status_invalid_stage) {
      throw UsageError('\'' + input.path +
                       "': the name gives no stage; put -fshader-stage before it, or '#pragma shader_stage' in it");
    }
    session_.print(Stream::Error, outcome.messages(name, tool::terminalStyle(Stream::Error)));
    warnings_ += outcome.count(Severity::Warning);
    errors_ += outcome.count(Severity::Error);
    if (outcome.status != shaderc_compilation_status_success) return false;
    if (!isStandardInput) outcome.includedFiles.insert(outcome.includedFiles.begin(), input.path);
    deliver(input, std::string(outcome.bytes()), outcome.includedFiles);
    return true;
  }

  Job jobFor(const Input& input, std::string_view name, std::string_view text) const {
    return {text,
            name,
            input.languageOrDefault(),
            input.entryPoint,
            input.stageOrDefault(),
            input.stage.has_value(),
            command_.product,
            session_.searchIncludes(tool::Nearby::Includer, command_.includeFolders)};
  }

  void deliver(const Input& input, std::string bytes, std::span<const std::string> sources) {
    const std::string ownName = nameFor(input, command_.product);
    const std::string output = command_.output.value_or(command_.product == Product::Preprocessed ? "-"
                                                        : command_.compilesEach                   ? ownName
                                                                                                  : "a.spv");
    const bool isCompiledToFile = command_.output && output != "-" && command_.product != Product::Preprocessed;
    const std::string target = isCompiledToFile ? output : ownName;
    const auto rule = [&] {
      return tool::makeRule(command_.ruleTarget ? *command_.ruleTarget : tool::makeTarget(target), sources);
    };
    // The rule goes first, so that a kill leaves no output that looks up to date.
    if (command_.writesRule || (command_.ruleFile && command_.ruleFile != output))
      outputs_.push_back({command_.ruleFile.value_or(target + ".d"), rule()});
    outputs_.push_back(
        {output, command_.printsRule ? rule() : inFormat(std::move(bytes), command_.format.value_or(Format::Binary))});
  }

  bool writeOutputs() try {
    session_.write(std::move(outputs_));
    return true;
  } catch (const tool::WriteError& error) {
    printError("cannot open output file: '" + error.path + "': " + error.what());
    return false;
  }

  void printError(std::string_view message) {
    session_.print(Stream::Error, std::string("glslc").append(kErrorLabel).append(message) += '\n');
  }

  const Command& command_;
  tool::Session& session_;
  std::vector<tool::OutputFile> outputs_;
  std::size_t warnings_ = 0;
  std::size_t errors_ = 0;
};

int run(tool::Arguments arguments, tool::Session& session) {
  const Command command = parseCommandLine(arguments, session);
  if (!command.answer) return Run(command, session).compileAll();
  session.print(Stream::Output, *command.answer);
  return 0;
}

}  // namespace
}  // namespace spry::compat::glslc

int main(int argc, char** argv) {
  using namespace spry::compat::glslc;
  return spry::tool::Program{"glslc", kErrorLabel, "", run}.main(argc, argv);
}

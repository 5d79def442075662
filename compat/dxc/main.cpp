// The `dxc` command. Its flags, file names, message format and exit statuses are those of Microsoft's.
#include <algorithm>
#include <cstdio>

#include "dxcompiler/job.h"
#include "dxcompiler/response_files.h"
#include "dxcompiler/windows_paths.h"
#include "support/file_update.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/program.h"
#include "support/usage_error.h"

namespace spry::compat::dxc {
namespace {

using tool::Stream;
using tool::UsageError;

// The low byte of E_FAIL.
constexpr int kCompileFailed = 5;

std::string withSuffix(const std::string& path, const char* suffix) {
  return tool::nameOf(tool::pathOf(path).replace_extension(suffix));
}

std::string asHeader(std::string_view module, const std::string& name) {
  constexpr std::size_t kBytesPerLine = 12;
  const auto isInWord = [](char c) {
    return c == '_' || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
  };
  if (!std::ranges::all_of(name, isInWord) || (name[0] >= '0' && name[0] <= '9'))
    throw UsageError("'" + name + "' is no name for the header's array; give one with -Vn");
  std::string text = "const unsigned char " + name + "[] = {";
  for (std::size_t i = 0; i < module.size(); ++i) {
    char hex[sizeof " 0x00"];
    std::snprintf(hex, sizeof hex, " 0x%02x", static_cast<unsigned char>(module[i]));
    text.append(i == 0 ? "" : ",").append(i % kBytesPerLine == 0 ? "\n " : "").append(hex);
  }
  return text + "\n};\n";
}

std::vector<tool::OutputFile> outputsOf(const Command& command, const Outcome& outcome) {
  std::vector<tool::OutputFile> outputs;
  // The rule goes first, so that a kill leaves no output that looks up to date.
  if (command.writesRule)
    outputs.push_back({command.ruleFile.value_or(withSuffix(command.input, ".d")), ruleFor(command, outcome)});
  if (command.product == Product::Rule && !command.writesRule) outputs.push_back({"-", ruleFor(command, outcome)});
  if (command.product == Product::Preprocessed)
    outputs.push_back({command.preprocessedFile.value_or(withSuffix(command.input, ".i")), outcome.bytes});
  if (command.product != Product::Module) return outputs;
  if (command.moduleFile) outputs.push_back({*command.moduleFile, "", outcome.bytes});
  if (command.headerFile) outputs.push_back({*command.headerFile, asHeader(outcome.bytes, command.arrayName)});
  if (command.listingFile || outputs.empty())
    outputs.push_back({command.listingFile.value_or("-"), asText(outcome.bytes)});
  return outputs;
}

int compile(const Command& command, tool::Session& session) try {
  if (command.input.empty())
    throw UsageError("Required input file argument is missing. use -help to get more information.");
  const std::optional<std::string> text =
      command.input == "-" ? session.readStandardInput() : session.read(command.input);
  if (!text) throw UsageError("cannot read '" + command.input + "': " + tool::lastError());
  IncludeCallback search = session.searchIncludes(tool::Nearby::AllIncluders, command.includeFolders);
  const Outcome outcome =
      runJob(command, *text, forgivingCase(std::move(search), command.includeFolders), session.compiler());
  for (std::size_t i = 0; i < outcome.includedFiles.size() && command.listsIncludes; ++i)
    session.print(Stream::Error, "; Opening file [" + outcome.includedFiles[i] + "]\n");
  if (!command.messageFile) session.print(Stream::Error, outcome.messages);
  std::vector<tool::OutputFile> outputs =
      outcome.succeeded ? outputsOf(command, outcome) : std::vector<tool::OutputFile>();
  if (command.messageFile) outputs.push_back({*command.messageFile, outcome.messages});
  session.write(std::move(outputs));
  return outcome.succeeded ? 0 : kCompileFailed;
} catch (const tool::WriteError& error) {
  throw UsageError("cannot write '" + error.path + "': " + error.what());
}

int run(tool::Arguments arguments, tool::Session& session) {
  const Command command = parseArguments(expandResponseFiles(arguments, session));
  if (!command.answer) return compile(command, session);
  session.print(Stream::Output, *command.answer);
  return 0;
}

}  // namespace
}  // namespace spry::compat::dxc

int main(int argc, char** argv) {
  return spry::tool::Program{"dxc", " failed : error: ", "", spry::compat::dxc::run}.main(argc, argv);
}

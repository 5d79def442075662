#include "dxcompiler/job.h"

#include <algorithm>
#include <cstring>

#include "dxcompiler/warnings.h"
#include "support/files.h"
#include "support/make_rule.h"
#include "support/other_programs.h"

namespace spry::compat::dxc {
namespace {

std::string placeOf(const Position& position, MessageForm form) {
  if (!position.isKnown()) return "";
  const std::string line = std::to_string(position.line);
  const std::string column = std::to_string(position.column);
  if (form == MessageForm::Msvc) return position.file + '(' + line + ',' + column + "): ";
  return position.file + (form == MessageForm::Vi ? " +" : ":") + line + ':' + column + ": ";
}

// `render` makes source text safe for a terminal, and marks the token. Here its lines lose their margins.
std::string formatMessage(const Command& command, const Position& position, std::string_view label,
                          const std::string& text) {
  const std::string rendered = render({.message = placeOf(position, command.messageForm).append(label).append(text)});
  std::string message = rendered.substr(rendered.find(' ') + 1);
  if (!command.showsSourceLines) return message;
  const std::string annotated = render({.position = position}, DiagnosticStyle::Annotated);
  for (std::size_t start = annotated.find('\n') + 1; start < annotated.size();) {
    const std::size_t margin = annotated.find(" | ", start) + 3;
    start = annotated.find('\n', margin) + 1;
    message.append(annotated, margin, start - margin);
  }
  return message;
}

std::string formatDiagnostic(const Command& command, const Diagnostic& diagnostic) {
  const bool isError = diagnostic.severity == Severity::Error;
  std::string text = (diagnostic.token.empty() ? "" : '\'' + diagnostic.token + "': ") + diagnostic.message;
  const auto* shared = std::ranges::find(kSharedWarnings, diagnostic.code, &SharedWarning::code);
  if (command.showsWarningNames && (shared != std::end(kSharedWarnings) || !isError))
    text.append(isError ? " [-Werror,-W" : " [-W")
        .append(shared == std::end(kSharedWarnings) ? diagnostic.code : shared->name) += ']';
  std::string message = formatMessage(command, diagnostic.position, isError ? "error: " : "warning: ", text);
  for (const Note& note : diagnostic.notes) message += formatMessage(command, note.position, "note: ", note.message);
  return message;
}

}  // namespace

Outcome runJob(const Command& command, std::string_view text, IncludeCallback include, Compiler& compiler) {
  Options options = command.options;
  options.source.include = std::move(include);
  const Source source{text, command.stage.value_or(Stage::Vertex), command.input, nullptr, command.stage.has_value()};
  Result result =
      command.product == Product::Module ? compiler.compile(source, options) : compiler.preprocess(source, options);
  Outcome outcome{result.succeeded(),
                  result.modules.empty() ? std::move(result.preprocessed)
                                         : std::string(tool::bytesOf(result.modules.front().words)),
                  "", std::move(result.includedFiles)};
  for (const std::string& word : command.hidesWarnings ? std::span<const std::string>() : command.strayWords)
    outcome.messages += formatMessage(
        command, {}, "warning: ", "the argument '" + word + "' is no option and no file, so it is ignored");
  for (const Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.severity == Severity::Error || !command.hidesWarnings)
      outcome.messages += formatDiagnostic(command, diagnostic);
  }
  return outcome;
}

std::string ruleFor(const Command& command, const Outcome& outcome) {
  std::vector<std::string> sources{command.input};
  sources.insert(sources.end(), outcome.includedFiles.begin(), outcome.includedFiles.end());
  return tool::makeRule(tool::makeTarget(command.moduleFile.value_or(command.headerFile.value_or(command.input))),
                        sources);
}

std::string asText(std::string_view module) {
  tool::ToolOutcome converted = tool::runSpirvTool({"spirv-dis", "--no-color"}, module);
  if (converted.kind == tool::ToolOutcome::Kind::Succeeded) return std::move(converted.text);
  std::vector<std::uint32_t> words(module.size() / sizeof(std::uint32_t));
  std::memcpy(words.data(), module.data(), words.size() * sizeof(std::uint32_t));
  return listing(words);
}

}  // namespace spry::compat::dxc

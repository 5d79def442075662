#include "console.h"

#include <algorithm>

#include "diagnostics_json.h"
#include "support/files.h"

namespace spry::tool {
namespace {

DiagnosticStyle styleFor(Stream stream, const Command& command) {
  const DiagnosticStyle plain = command.showsColumns ? DiagnosticStyle::LineWithColumn : DiagnosticStyle::Line;
  return command.printsJson ? plain : terminalStyle(stream).value_or(plain);
}

bool onlyChecks(const Command& command) {
  return command.action == Command::Action::Compile && command.options.linkage == Linkage::None;
}

}  // namespace

Console::Console(const Command& command, Session& session)
    : command_(command),
      session_(session),
      messages_(onlyChecks(command) ? Stream::Output : Stream::Error),
      style_(styleFor(messages_, command)) {}

void Console::announce(const std::string& name) const {
  if (!command_.isQuiet) printMessage(name + '\n');
}

void Console::report(Diagnostic diagnostic) {
  if (command_.options.warningsAsErrors) diagnostic.severity = Severity::Error;
  print(std::move(diagnostic));
}

void Console::print(Diagnostic diagnostic) {
  if (diagnostic.severity == Severity::Warning && command_.hidesWarnings) return;
  hasErrors_ |= diagnostic.severity == Severity::Error;
  if (command_.showsAbsolutePaths) {
    diagnostic.position.file = absolutePath(diagnostic.position.file);
    for (Note& note : diagnostic.notes) note.position.file = absolutePath(note.position.file);
    for (Fix& fix : diagnostic.fixes) fix.position.file = absolutePath(fix.position.file);
  }
  printMessage(render(diagnostic, style_));
  if (command_.printsJson) kept_.push_back(std::move(diagnostic));
}

void Console::report(const Result& result) {
  for (const Diagnostic& diagnostic : result.diagnostics) print(diagnostic);
  if (result.status == Status::CompileFailed) {
    const auto errors = std::ranges::count(result.diagnostics, Severity::Error, &Diagnostic::severity);
    printMessage("ERROR: " + std::to_string(errors) + " compilation errors.  No code generated.\n\n");
  }
  printMessage(result.tree);
}

void Console::report(Severity severity, const char* code, std::string message) {
  report(Diagnostic{severity, code, "", std::move(message)});
}

void Console::show(std::string_view text) const {
  if (!command_.printsJson) session_.print(Stream::Output, text);
}

void Console::finish() const {
  if (command_.printsJson) session_.print(Stream::Output, diagnosticsAsJson(kept_));
}

void Console::printMessage(std::string_view text) const {
  if (!command_.printsJson && !command_.isSilent) session_.print(messages_, text);
}

}  // namespace spry::tool

// Everything that the command prints while it works on sources.
//
// Messages go to standard output when files are only checked. Otherwise they go to standard error, which leaves
// standard output to what was asked for.
#pragma once

#include "command.h"
#include "support/session.h"

namespace spry::tool {

class Console {
 public:
  Console(const Command& command, Session& session);

  /// Names a source before its messages.
  void announce(const std::string& name) const;
  void report(Diagnostic diagnostic);
  /// Prints the diagnostics, their count and the tree.
  void report(const Result& result);
  /// For a problem that has no place in a source.
  void report(Severity severity, const char* code, std::string message);
  /// Text for standard output, such as a listing.
  void show(std::string_view text) const;
  /// Prints the diagnostics that were kept for JSON.
  void finish() const;

  bool hasErrors() const { return hasErrors_; }
  bool isTerminal() const { return style_ >= DiagnosticStyle::Annotated; }

 private:
  void print(Diagnostic diagnostic);
  void printMessage(std::string_view text) const;

  const Command& command_;
  Session& session_;
  Stream messages_;
  DiagnosticStyle style_;
  std::vector<Diagnostic> kept_;
  bool hasErrors_ = false;
};

}  // namespace spry::tool

// Collects errors and warnings. Each is written where it is found, with a code that names its kind:
//
//   diagnostics.error(at, "undeclared-identifier", "undeclared identifier{}", nearMiss);
#pragma once

#include <vector>

#include "base/text.h"
#include "source/location.h"
#include "spry/diagnostic.h"

namespace spry {

class SourceManager;

/// Thrown once a limit has been reported and going on makes no sense.
struct CompileAborted {};

class Diagnostics {
 public:
  Diagnostics(SourceManager& sources, std::vector<Diagnostic>& output) : sources_(sources), output_(output) {}

  template <class... Arguments>
  [[gnu::cold]] void error(Subject at, const char* code, const char* message, const Arguments&... arguments) {
    report(Severity::Error, at, code, message, {arguments...});
  }

  template <class... Arguments>
  [[gnu::cold]] void warning(Subject at, const char* code, const char* message, const Arguments&... arguments) {
    report(Severity::Warning, at, code, message, {arguments...});
  }

  template <class... Arguments>
  [[noreturn, gnu::cold]] void fatal(Subject at, const char* code, const char* message, const Arguments&... arguments) {
    report(Severity::Error, at, code, message, {arguments...});
    throw CompileAborted{};
  }

  /// Adds to the diagnostic that was reported last.
  template <class... Arguments>
  [[gnu::cold]] void note(Location location, const char* message, const Arguments&... arguments) {
    addNote(location, formatArguments(message, {arguments...}));
  }

  void report(Severity severity, Subject at, const char* code, const char* message, TextArguments arguments);

  int errorCount() const { return errorCount_; }

 private:
  void add(Severity severity, Subject at, const char* code, std::string message);
  void addNote(Location location, std::string message);
  void addContextNotes(Location location);
  Position position(Location location);

  SourceManager& sources_;
  std::vector<Diagnostic>& output_;
  int errorCount_ = 0;
  int warningCount_ = 0;
  bool lastWasDropped_ = false;
};

}  // namespace spry

// Collects errors and warnings. Each is written where it is found, with a code that names its kind:
//
//   diagnostics.error(at, "undeclared-identifier", "undeclared identifier{}", nearMiss);
#pragma once

#include <vector>

#include "base/enum_set.h"
#include "base/text.h"
#include "source/location.h"
#include "spry/diagnostic.h"
#include "spry/setting_names.h"
#include "spry/target.h"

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

  /// For what keeps the module from being valid: an error that offers `--allow-invalid`, or a warning where that much
  /// is allowed. `message` gives the cause and the change that would do. `Conditional` is always a warning, and its
  /// message names the condition.
  template <class... Arguments>
  [[gnu::cold]] void invalid(Invalidity invalidity, Subject at, const char* code, const char* message,
                             const Arguments&... arguments) {
    reportInvalid(invalidity, at, code, formatArguments(message, {arguments...}));
  }

  /// Adds to the diagnostic that was reported last.
  template <class... Arguments>
  [[gnu::cold]] void note(Location location, const char* message, const Arguments&... arguments) {
    addNote(location, formatArguments(message, {arguments...}));
  }

  void report(Severity severity, Subject at, const char* code, const char* message, TextArguments arguments);

  /// The part of a message that recommends a setting, with the host's name for it in place of the first `{}`. Empty if
  /// the host has no such setting. Messages name flags in no other way.
  template <class... Arguments>
  [[gnu::cold]] std::string advice(std::string_view SettingNames::*setting, const char* pattern,
                                   const Arguments&... arguments) const {
    return (settings_->*setting).empty() ? "" : format(pattern, settings_->*setting, arguments...);
  }
  /// "; use --target-env vulkan1.2", for the first Vulkan that takes this version.
  std::string targetAdvice(SpirvVersion needed) const;
  void nameSettings(const SettingNames& names) { settings_ = &names; }

  int errorCount() const { return errorCount_; }

  void allowInvalid(Invalidity most) { allowed_ = most; }
  bool allows(Invalidity invalidity) const { return invalidity <= allowed_; }
  /// Says whose module `invalid` speaks of from here on.
  void enterStage(Stage stage) { stage_ = stage; }
  bool failsValidation(Stage stage) const { return invalidStages_.has(stage); }

 private:
  void reportInvalid(Invalidity invalidity, Subject at, const char* code, const std::string& cause);
  void add(Severity severity, Subject at, const char* code, std::string message);
  void addNote(Location location, std::string message);
  void addContextNotes(Location location);
  Position position(Location location);

  SourceManager& sources_;
  std::vector<Diagnostic>& output_;
  const SettingNames* settings_ = &kSpryFlags;
  int errorCount_ = 0;
  int warningCount_ = 0;
  bool lastWasDropped_ = false;
  Invalidity allowed_ = Invalidity::Conditional;
  Stage stage_ = Stage::Vertex;
  EnumSet<Stage> invalidStages_;
};

}  // namespace spry

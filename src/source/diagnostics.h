// Collects errors and warnings. Each is reported where it is found, by its name in problems.def:
//
//   diagnostics.report(at, Problem::UndeclaredIdentifier, nearMiss);
//
// A `Hint` among the arguments gives the diagnostic its fix.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "base/enum_set.h"
#include "base/text.h"
#include "source/capacity.h"
#include "source/location.h"
#include "source/problems.h"
#include "source/warning_policy.h"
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

  /// For a problem that is always an error, or always a warning.
  template <class... Arguments>
  [[gnu::cold]] void report(Subject at, Problem problem, const Arguments&... arguments) {
    reportWith(fixedSeverityOf(problem), at, problem, {arguments...});
  }

  template <class... Arguments>
  [[gnu::cold]] void reportAs(Severity severity, Subject at, Problem problem, const Arguments&... arguments) {
    reportWith(severity, at, problem, {arguments...});
  }

  template <class... Arguments>
  [[noreturn, gnu::cold]] void fatal(Subject at, Problem problem, const Arguments&... arguments) {
    reportWith(Severity::Error, at, problem, {arguments...});
    throw CompileAborted{};
  }

  /// For what keeps the module from being valid: an error that offers `--allow-invalid`, or a warning where that much
  /// is allowed. The message gives the cause and the change that would do. `Conditional` is always a warning, and its
  /// message names the condition.
  template <class... Arguments>
  [[gnu::cold]] void invalid(Invalidity invalidity, Subject at, Problem problem, const Arguments&... arguments) {
    reportInvalid(invalidity, at, {problem, {arguments...}});
  }

  void reportMessage(Severity severity, Subject at, Message message, Invalidity invalidity = Invalidity::None);
  void reportInvalid(Invalidity invalidity, Subject at, Message cause);

  /// Adds to the diagnostic that was reported last.
  template <class... Arguments>
  [[gnu::cold]] void note(Location location, const char* message, const Arguments&... arguments) {
    addNote(location, formatArguments(message, {arguments...}));
  }

  /// The same. It does nothing unless the token stands in a file at that place, and positions name the file's own
  /// lines.
  void offerFix(Subject replaced, std::string replacement);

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
  /// Also counts the warnings that have been turned off.
  std::size_t reportCount() const { return reportCount_; }
  bool hasErrors() const { return errorCount_ > 0; }
  /// Whether to search all names for the one that was meant. For each of many errors, that would take too long.
  bool wantsAdvice() const { return errorCount_ < capacity::kErrorsWithAdvice; }

  /// Takes what the options say about warnings, and reports a rule that names none.
  void followWarningOptions(const Options& options);
  bool gives(Problem warning) const {
    return policy_.outcomeOf(describeCode(warning)) != WarningPolicy::Outcome::Hidden;
  }
  /// Until this is called, a warning that the options make an error stays one, so that it stops nothing early.
  void makeWarningsErrors();

  void allowInvalid(Invalidity most) { allowed_ = most; }
  bool allows(Invalidity invalidity) const { return invalidity <= allowed_; }
  /// Says whose module `invalid` speaks of from here on.
  void enterStage(Stage stage) { stage_ = stage; }
  bool failsValidation(Stage stage) const { return invalidStages_.has(stage); }

  /// Each entry repeats one call, whose places are then looked up anew.
  using Journal = std::vector<std::function<void(Diagnostics&)>>;
  /// Repeats what it has, and from here on adds the warnings to it. Null ends that.
  void follow(Journal* journal);

 private:
  static Severity fixedSeverityOf(Problem problem);
  void reportWith(Severity severity, Subject at, Problem problem, TextArguments arguments);
  bool admitsWarning(Problem problem, Invalidity invalidity);
  void add(Severity severity, Subject at, Message message, Invalidity invalidity = Invalidity::None);
  void addNote(Location location, std::string message);
  void addContextNotes(Location location);
  Position position(Subject at);

  SourceManager& sources_;
  std::vector<Diagnostic>& output_;
  const SettingNames* settings_ = &kSpryFlags;
  int errorCount_ = 0;
  std::size_t reportCount_ = 0;
  WarningPolicy policy_;
  /// Those that will be errors have a limit of their own, so that no number of others can displace them.
  std::array<int, 2> warningCounts_{};
  bool lastWasDropped_ = false;
  Invalidity allowed_ = Invalidity::Conditional;
  Stage stage_ = Stage::Vertex;
  EnumSet<Stage> invalidStages_;
  Journal* journal_ = nullptr;
};

}  // namespace spry

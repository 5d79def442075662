#include "source/diagnostics.h"

#include <algorithm>

#include "base/check.h"
#include "base/scoped.h"
#include "source/capacity.h"
#include "source/source_manager.h"

namespace spry {
namespace {

constexpr std::size_t kLongestQuotedToken = 256;
constexpr std::size_t kLongestQuotedLine = 1024;
constexpr int kMostMacroNotes = 8;

std::string_view restOfLine(const Place& place) {
  return place.lineText.substr(
      std::min(place.lineText.size(), static_cast<std::size_t>(std::max(place.column - 1, 0))));
}

// A subject need not be spelt at its place, as when that is a macro's use. The word that is there then stands for it.
std::size_t lengthAtStart(std::string_view text, std::string_view token) {
  if (!token.empty() && text.starts_with(token)) return token.size();
  if (text.empty() || text.front() == ' ' || text.front() == '\t') return 0;
  const auto isInWord = [](char c) { return isDigit(c) || c == '_' || (toLower(c) >= 'a' && toLower(c) <= 'z'); };
  text = text.substr(0, kLongestQuotedToken);
  return std::max<std::size_t>(1, static_cast<std::size_t>(std::ranges::find_if_not(text, isInWord) - text.begin()));
}

Position positionOf(const Place& place, std::size_t length) {
  return {std::string(place.name),
          place.line,
          place.column,
          std::string(place.lineText.substr(0, kLongestQuotedLine)),
          place.column + static_cast<int>(length),
          std::string(place.file ? place.file->name : ""),
          place.offset};
}

}  // namespace

Severity Diagnostics::fixedSeverityOf(Problem problem) {
  SPRY_CHECK(gravityOf(problem) <= Gravity::Warning);
  return gravityOf(problem) == Gravity::Warning ? Severity::Warning : Severity::Error;
}

void Diagnostics::reportWith(Severity severity, Subject at, Problem problem, TextArguments arguments) {
  reportMessage(severity, at, {problem, arguments});
  for (const TextArgument& argument : arguments) {
    const Hint* hint = argument.hint();
    if (hint && !hint->replacement.empty()) offerFix({at.location, hint->written}, hint->replacement);
  }
}

void Diagnostics::reportMessage(Severity severity, Subject at, Message message, Invalidity invalidity) {
  SPRY_CHECK(gravityOf(message.problem) != (severity == Severity::Error ? Gravity::Warning : Gravity::Error));
  ++reportCount_;
  lastWasDropped_ = severity == Severity::Warning && !admitsWarning(message.problem, invalidity);
  if (lastWasDropped_) return;
  if (journal_) {
    journal_->emplace_back([=, token = std::string(at.token())](Diagnostics& again) {
      again.reportMessage(severity, {at.location, token}, message, invalidity);
    });
  }
  add(severity, at, std::move(message), invalidity);
  if (severity == Severity::Error && ++errorCount_ == capacity::kErrors) {
    add(severity, {at.location, ""}, {Problem::TooManyErrors, {capacity::kErrors}});
    throw CompileAborted{};
  }
}

void Diagnostics::reportInvalid(Invalidity invalidity, Subject at, Message cause) {
  if (invalidity >= Invalidity::ForClient) {
    const auto invalidate = [](Diagnostics& diagnostics) { diagnostics.invalidStages_ |= diagnostics.stage_; };
    invalidate(*this);
    if (journal_) journal_->emplace_back(invalidate);
  }
  if (invalidity != Invalidity::Conditional) {
    cause.text += allows(invalidity) ? "; the module is not valid"
                                     : advice(&SettingNames::allowInvalid, "; {} writes the module anyway");
  }
  reportMessage(allows(invalidity) ? Severity::Warning : Severity::Error, at, std::move(cause), invalidity);
}

void Diagnostics::offerFix(Subject replaced, std::string replacement) {
  if (lastWasDropped_ || sources_.expansion(replaced.location)) return;
  if (journal_) {
    journal_->emplace_back([=, token = std::string(replaced.token())](Diagnostics& again) {
      again.offerFix({replaced.location, token}, replacement);
    });
  }
  const Place place = sources_.place(replaced.location);
  if (!place.file || !place.file->renumberings.empty() || !restOfLine(place).starts_with(replaced.token())) return;
  output_.back().fixes.push_back({positionOf(place, replaced.token().size()), std::move(replacement)});
}

void Diagnostics::followWarningOptions(const Options& options) {
  policy_ = WarningPolicy(options);
  for (const WarningRule& rule : options.warningRules) {
    if (isWarningName(rule.name)) continue;
    NearMiss nearMiss(rule.name);
    suggestWarningNames(nearMiss);
    fatal({}, Problem::UnknownWarning, rule.name, nearMiss);
  }
}

bool Diagnostics::admitsWarning(Problem problem, Invalidity invalidity) {
  using enum WarningPolicy::Outcome;
  const WarningPolicy::Outcome outcome = policy_.outcomeOf(describeCode(problem), invalidity);
  return outcome != Hidden && ++warningCounts_[outcome == Error ? 1 : 0] <= capacity::kErrors;
}

void Diagnostics::makeWarningsErrors() {
  if (!policy_.isStrict()) return;
  for (Diagnostic& diagnostic : output_) {
    if (diagnostic.severity == Severity::Error) continue;
    const Code& code = *std::ranges::find(allCodes(), diagnostic.code, &Code::name);
    if (policy_.outcomeOf(code, diagnostic.invalidity) != WarningPolicy::Outcome::Error) continue;
    diagnostic.severity = Severity::Error;
    ++errorCount_;
  }
}

std::string Diagnostics::targetAdvice(SpirvVersion needed) const {
  const int minor = needed <= SpirvVersion::V1_3 ? 1 : needed <= SpirvVersion::V1_5 ? 2 : 3;
  return advice(&SettingNames::target, "; use {}vulkan1.{}", minor);
}

void Diagnostics::add(Severity severity, Subject at, Message message, Invalidity invalidity) {
  output_.push_back({.severity = severity,
                     .code = std::string(codeOf(message.problem)),
                     .token = std::string(at.token().substr(0, kLongestQuotedToken)),
                     .message = std::move(message.text),
                     .position = position(at),
                     .invalidity = invalidity});
  addContextNotes(at.location);
}

void Diagnostics::addNote(Location location, std::string message) {
  if (lastWasDropped_) return;
  if (journal_) journal_->emplace_back([=](Diagnostics& again) { again.addNote(location, message); });
  output_.back().notes.push_back({position(location), std::move(message)});
}

void Diagnostics::follow(Journal* journal) {
  journal_ = nullptr;
  for (std::size_t i = 0; journal && i < journal->size(); ++i) (*journal)[i](*this);
  journal_ = journal;
}

void Diagnostics::addContextNotes(Location location) {
  // These differ between the sources that share a header.
  const ScopedValue<Journal*> unrecorded(journal_, nullptr);
  int macroNotes = 0;
  for (const auto* macro = sources_.expansion(location); macro && macroNotes < kMostMacroNotes;
       macro = sources_.expansion(macro->use), ++macroNotes) {
    note(macro->definition, "in the expansion of macro '{}'", macro->macro);
  }
  for (const SourceFile* file = sources_.place(location).file; file && file->includedFrom != Location::None;
       file = sources_.place(file->includedFrom).file) {
    note(file->includedFrom, "in the file included here");
  }
}

Position Diagnostics::position(Subject at) {
  const Place place = sources_.place(at.location);
  return positionOf(place, lengthAtStart(restOfLine(place), at.token()));
}

}  // namespace spry

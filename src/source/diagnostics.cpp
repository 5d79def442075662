#include "source/diagnostics.h"

#include "source/capacity.h"
#include "source/source_manager.h"

namespace spry {
namespace {

constexpr std::size_t kLongestQuotedToken = 256;
constexpr std::size_t kLongestQuotedLine = 1024;
constexpr int kMostMacroNotes = 8;

}  // namespace

void Diagnostics::report(Severity severity, Subject at, const char* code, const char* message,
                         TextArguments arguments) {
  lastWasDropped_ = severity == Severity::Warning && ++warningCount_ > capacity::kErrors;
  if (lastWasDropped_) return;
  add(severity, at, code, formatArguments(message, arguments));
  if (severity == Severity::Error && ++errorCount_ == capacity::kErrors) {
    add(severity, {at.location, ""}, "too-many-errors", format("stopped at the limit of {} errors", capacity::kErrors));
    throw CompileAborted{};
  }
}

void Diagnostics::reportInvalid(Invalidity invalidity, Subject at, const char* code, const std::string& cause) {
  if (invalidity >= Invalidity::ForClient) invalidStages_ |= stage_;
  const std::string outcome = invalidity == Invalidity::Conditional ? ""
                              : allows(invalidity)
                                  ? "; the module is not valid"
                                  : advice(&SettingNames::allowInvalid, "; {} writes the module anyway");
  report(allows(invalidity) ? Severity::Warning : Severity::Error, at, code, "{}{}", {cause, outcome});
  if (!lastWasDropped_) output_.back().invalidity = invalidity;
}

std::string Diagnostics::targetAdvice(SpirvVersion needed) const {
  const int minor = needed <= SpirvVersion::V1_3 ? 1 : needed <= SpirvVersion::V1_5 ? 2 : 3;
  return advice(&SettingNames::target, "; use {}vulkan1.{}", minor);
}

void Diagnostics::add(Severity severity, Subject at, const char* code, std::string message) {
  output_.push_back({severity,
                     code,
                     std::string(at.token().substr(0, kLongestQuotedToken)),
                     std::move(message),
                     position(at.location),
                     {}});
  addContextNotes(at.location);
}

void Diagnostics::addNote(Location location, std::string message) {
  if (!lastWasDropped_) output_.back().notes.push_back({position(location), std::move(message)});
}

void Diagnostics::addContextNotes(Location location) {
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

Position Diagnostics::position(Location location) {
  const Place place = sources_.place(location);
  return {std::string(place.name), place.line, place.column, std::string(place.lineText.substr(0, kLongestQuotedLine))};
}

}  // namespace spry

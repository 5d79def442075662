#include "preprocess/script_reader.h"

#include <algorithm>

#include "base/scoped.h"
#include "source/workspace.h"

namespace spry {
namespace {

// Passages end at the multiples of this, so that those of different compiles line up.
constexpr std::uint32_t kPassageBytes = 2048;
// Among the rules of a passage: it is a branch that was skipped.
constexpr std::uint32_t kSkipped = 1U << 31;

std::uint32_t offsetIn(const SourceFile& file, Location location) {
  return static_cast<std::uint32_t>(location) - static_cast<std::uint32_t>(file.start);
}

std::span<const SourceFile::Splice> splicesIn(const SourceFile& file, std::size_t start, std::size_t length) {
  return {std::ranges::lower_bound(file.splices, start, {}, &SourceFile::Splice::offset),
          std::ranges::upper_bound(file.splices, start + length, {}, &SourceFile::Splice::offset)};
}

}  // namespace

std::optional<Script> ScriptReader::read() {
  const Language& language = preprocessor_.language_;
  const ScopedValue<BranchMemory*> memory(preprocessor_.branchMemory_, this);
  Script script;
  const Switches* switches = script.firstSwitches = store_.intern(language.switches());
  for (Token token = preprocessor_.lexer().next();;) {
    const std::size_t expansionCount = sources_.expansions().size();
    preprocessor_.obeyDirectives(token);
    sources_.expansions().resize(expansionCount);
    if (std::exchange(preprocessor_.hasSwitched_, false)) switches = store_.intern(language.switches());
    const std::size_t reportedBefore = reported_.size();
    const bool isEnd = token.isEnd();
    const Passage* passage = isEnd ? nullptr : recall(token);
    if (!isEnd && !passage) passage = record(token);
    // Where in a passage these happened is not known.
    if (reported_.size() > reportedBefore || preprocessor_.hasSwitched_) return std::nullopt;
    if (preprocessor_.needsParser_ || preprocessor_.diagnostics_.errorCount() > 0) return std::nullopt;
    if (passage && passage->tokens.empty()) continue;
    script.steps.push_back({passage, switches});
    script.reportedBefore.push_back(reportedBefore);
    script.end = token;
    if (isEnd) return script;
  }
}

std::uint32_t ScriptReader::rules() const {
  const Language& language = preprocessor_.language_;
  const Dialect::Directives& directives = language.dialect.directives;
  std::uint32_t bits = 0;
  for (const bool holds :
       {directives.hasLooseArguments, directives.followsC, Lexer::continuesComments(language), macros_.namesFiles()})
    bits = bits << 1 | (holds ? 1 : 0);
  return bits;
}

Passage::Whereabouts ScriptReader::whereaboutsOf(Location location, int counter) {
  const Place place = sources_.place(location);
  return {preprocessor_.workspace_.names.intern(place.name), place.line, counter};
}

bool ScriptReader::fits(const Passage& passage, Location start) {
  const SourceFile& file = preprocessor_.lexer().file();
  const std::uint32_t offset = offsetIn(file, start);
  const std::string_view rest = file.text.substr(offset);
  const auto holds = [&](const Passage::Assumption& each) {
    return macros_.fingerprintOf(each.name, store_.fingerprints()) == each.fingerprint;
  };
  return std::ranges::all_of(passage.assumptions, holds) && !macros_.definesAny(passage.plainNames) &&
         (passage.endsFile ? rest == passage.text : rest.starts_with(passage.text)) &&
         std::ranges::equal(splicesIn(file, offset, passage.text.size()), passage.splices, {},
                            &SourceFile::Splice::offset) &&
         (!passage.whereabouts || passage.whereabouts == whereaboutsOf(start, macros_.counter));
}

const Passage* ScriptReader::recall(Token& token) {
  const std::uint32_t current = rules();
  const Passage* passage = store_.find(
      token.location, [&](const Passage& each) { return each.rules == current && fits(each, token.location); });
  if (!passage) return nullptr;
  // The same definition may stand elsewhere this time.
  for (MacroExpansion& expansion :
       std::span(sources_.expansions()).subspan(passage->firstExpansion, passage->expansionCount))
    expansion.definition = macros_.find(expansion.macro)->location;
  macros_.counter += passage->counted;
  macros_.charge(passage->expandedTokens, token);
  preprocessor_.lexer().resumeAt(token.location + passage->text.size());
  preprocessor_.lexer().read(token);
  token.followsSpace = !token.isEnd();
  return passage;
}

Location ScriptReader::findEnd(Location start) {
  const std::uint32_t current = rules() | kSkipped;
  const Passage* branch =
      store_.find(start, [&](const Passage& each) { return each.rules == current && fits(each, start); });
  return branch ? start + (branch->text.size() - 1) : Location::None;
}

// Its text includes the `#`.
void ScriptReader::remember(Location start, Location end) {
  constexpr std::size_t kShortestThatPays = 128;
  const SourceFile& file = preprocessor_.lexer().file();
  const std::uint32_t offset = offsetIn(file, start);
  const std::string_view text = file.text.substr(offset, offsetIn(file, end) + 1 - offset);
  // Whether a line continuation is allowed depends on more than the rules say.
  if (text.size() >= kShortestThatPays && splicesIn(file, offset, text.size()).empty())
    store_.add(start, {.text = text, .rules = rules() | kSkipped});
}

void ScriptReader::readFromFile(Token& out) {
  preprocessor_.lexer().read(out);
  const bool isInterruption = out.is(TokenKind::EndOfInput) || Preprocessor::startsDirective(out);
  if (macros_.isInCall()) {
    isBroken_ |= isInterruption;
    if (isInterruption) preprocessor_.obeyDirectives(out);
  } else if (isInterruption || (out.startsLine && out.location >= limit_)) {
    following_ = std::exchange(out, {});
  }
}

const Passage* ScriptReader::record(Token& token) {
  const SourceFile& file = preprocessor_.lexer().file();
  const Location start = token.location;
  const std::size_t reportsBefore = preprocessor_.diagnostics_.reportCount();
  const std::size_t expandedBefore = macros_.expandedTokens();
  const int counterBefore = macros_.counter;
  Passage draft{.rules = rules(), .firstExpansion = sources_.expansions().size()};
  limit_ = start + (kPassageBytes - static_cast<std::uint32_t>(start) % kPassageBytes);
  isBroken_ = false;
  tokens_.clear();
  tested_.clear();
  {
    const ScopedValue<TokenSource*> source(macros_.source, this);
    const ScopedValue tested(macros_.tested, &tested_);
    for (;; macros_.isExpanding() ? macros_.readUnexpanded(token) : readFromFile(token)) {
      if (macros_.mayExpand(token)) macros_.expandAll(token);
      if (token.isEnd()) break;
      if (token.is(TokenKind::Identifier)) tested_.push_back(token.name);
      tokens_.push_back(token);
    }
  }
  token = following_;
  draft.tokens = tokens_;
  draft.expansionCount = sources_.expansions().size() - draft.firstExpansion;
  if (isBroken_ || preprocessor_.diagnostics_.reportCount() > reportsBefore) return store_.add(Location::None, draft);

  const std::uint32_t offset = offsetIn(file, start);
  draft.text = file.text.substr(offset, offsetIn(file, token.location) - offset);
  draft.endsFile = token.isEnd();
  std::vector<std::uint32_t> splices;
  for (const SourceFile::Splice& splice : splicesIn(file, offset, draft.text.size())) splices.push_back(splice.offset);
  draft.splices = splices;
  draft.counted = macros_.counter - counterBefore;
  draft.expandedTokens = macros_.expandedTokens() - expandedBefore;
  assume(draft, start, counterBefore);
  return store_.add(start, draft);
}

void ScriptReader::assume(Passage& draft, Location start, int counterBefore) {
  store_.removeRepeats(tested_);
  assumptions_.clear();
  plainNames_.clear();
  for (const Name name : tested_) {
    const Macro* macro = macros_.find(name);
    if (!macro && !MacroExpander::mayBePredefined(name)) {
      plainNames_.push_back(name.index());
      continue;
    }
    assumptions_.push_back({name, macros_.fingerprintOf(name, store_.fingerprints())});
    if (macro && macro->kind >= Macro::Kind::Line) draft.whereabouts = whereaboutsOf(start, counterBefore);
  }
  draft.plainNames = plainNames_;
  draft.assumptions = assumptions_;
}

}  // namespace spry

#include "preprocess/script_reader.h"

#include <algorithm>

#include "base/scoped.h"
#include "source/workspace.h"

namespace spry {
namespace {

// Passages end at the multiples of this, so that those of different compiles line up.
constexpr std::uint32_t kPassageBytes = 2048;

std::span<const SourceFile::Splice> splicesIn(const SourceFile& file, std::size_t start, std::size_t length) {
  return {std::ranges::lower_bound(file.splices, start, {}, &SourceFile::Splice::offset),
          std::ranges::upper_bound(file.splices, start + length, {}, &SourceFile::Splice::offset)};
}

}  // namespace

std::optional<Script> ScriptReader::read() {
  const ScopedValue<BranchMemory*> memory(preprocessor_.branchMemory_, this);
  switches_ = script_.firstSwitches = store_.intern(preprocessor_.language_.switches());
  Token token = preprocessor_.lexer().next();
  for (bool hasEnded = false; !hasEnded;) {
    if (mayStartSection(token)) {
      if (!recallSection(token)) recordSection(token);
    } else if (!readDirective(token)) {
      hasEnded = token.isEnd();
      hasEnded ? addStep(endAt(token)) : void(readPassage(token));
    }
    if (hasGivenUp_ || preprocessor_.needsParser_ || preprocessor_.diagnostics_.errorCount() > 0) return std::nullopt;
  }
  return std::move(script_);
}

// Also takes the end of an included file. Returns false for anything else.
bool ScriptReader::readDirective(Token& token) {
  const std::size_t expansionCount = sources_.expansions().size();
  if (!preprocessor_.obeyOne(token)) return false;
  preprocessor_.lexer().read(token);
  sources_.expansions().resize(expansionCount);
  if (std::exchange(preprocessor_.hasSwitched_, false)) switches_ = store_.intern(preprocessor_.language_.switches());
  return true;
}

const Passage* ScriptReader::readPassage(Token& token) {
  const std::size_t reportedBefore = reported_.size();
  isBroken_ = false;
  const Passage* passage = recall(token);
  if (!passage) passage = record(token);
  // Where in the passage these happened is not known.
  hasGivenUp_ |= reported_.size() > reportedBefore || preprocessor_.hasSwitched_;
  addStep(*passage);
  return passage;
}

void ScriptReader::addStep(const Passage& passage) {
  if (passage.tokens.empty()) return;
  script_.steps.push_back({&passage, switches_});
  script_.reportedBefore.push_back(reported_.size());
}

const Passage& ScriptReader::endAt(const Token& end) {
  const auto isSame = [&](const Passage& each) {
    return each.rules == kEnd && each.tokens[0].startsLine == end.startsLine &&
           each.tokens[0].followsSpace == end.followsSpace;
  };
  const Passage* known = store_.find(end.location, isSame);
  return known ? *known : *store_.add(end.location, {.rules = kEnd, .tokens = {&end, 1}});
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
    return MacroExpander::fingerprintOf(macros_.find(each.name), store_.fingerprints()) == each.fingerprint;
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
  for (MacroExpansion& expansion : expansionsOf(*passage))
    expansion.definition = macros_.find(expansion.macro)->location;
  passOver(*passage, token);
  return passage;
}

void ScriptReader::passOver(const Passage& passage, Token& token) {
  macros_.counter += passage.counted;
  macros_.charge(passage.expandedTokens, token);
  preprocessor_.lexer().resumeAt(token.location + passage.text.size());
  preprocessor_.lexer().read(token);
  token.followsSpace = !token.isEnd();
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
  const Start start = startAt(token);
  const std::size_t firstExpansion = sources_.expansions().size();
  limit_ = start.location + (kPassageBytes - static_cast<std::uint32_t>(start.location) % kPassageBytes);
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
  const bool serves = !isBroken_ && preprocessor_.diagnostics_.reportCount() == start.reports;
  Passage passage = serves ? draft(start, token) : Passage();
  passage.tokens = tokens_;
  passage.firstExpansion = firstExpansion;
  passage.expansionCount = sources_.expansions().size() - firstExpansion;
  if (!serves) return store_.add(Location::None, passage);
  for (const Name name : tested_) {
    if (store_.isNewInList(name.index())) assume(passage, start, name, macros_.find(name));
  }
  return keep(passage, start);
}

ScriptReader::Start ScriptReader::startAt(const Token& token) const {
  return {token.location, preprocessor_.diagnostics_.reportCount(), macros_.expandedTokens(), macros_.counter};
}

Passage ScriptReader::draft(const Start& start, const Token& following) {
  const SourceFile& file = preprocessor_.lexer().file();
  const std::uint32_t offset = offsetIn(file, start.location);
  const std::string_view text = file.text.substr(offset, offsetIn(file, following.location) - offset);
  splices_.clear();
  for (const SourceFile::Splice& splice : splicesIn(file, offset, text.size())) splices_.push_back(splice.offset);
  store_.beginList();
  assumptions_.clear();
  plainNames_.clear();
  return {.text = text,
          .endsFile = following.isEnd(),
          .rules = rules(),
          .splices = splices_,
          .counted = macros_.counter - start.counter,
          .expandedTokens = macros_.expandedTokens() - start.expandedTokens};
}

// `macro` is what the name was at the start.
void ScriptReader::assume(Passage& draft, const Start& start, Name name, Macro* macro) {
  if (!macro && !MacroExpander::mayBePredefined(name)) return plainNames_.push_back(name.index());
  assumptions_.push_back({name, MacroExpander::fingerprintOf(macro, store_.fingerprints())});
  if (macro && macro->kind >= Macro::Kind::Line) draft.whereabouts = whereaboutsOf(start.location, start.counter);
}

const Passage* ScriptReader::keep(Passage draft, const Start& start) {
  draft.plainNames = plainNames_;
  draft.assumptions = assumptions_;
  return store_.add(start.location, draft);
}

}  // namespace spry

// Recording and recalling sections.
#include <algorithm>

#include "base/scoped.h"
#include "preprocess/script_reader.h"

namespace spry {
namespace {

// A longer one would hold for fewer permutations. Sections end after the multiples of this, so that they line up.
constexpr std::uint32_t kSectionBytes = 8192;

}  // namespace

// It goes by the text, so that no token need be read. Any doubt leaves the directive outside.
bool ScriptReader::mayBeInSection(const Token& hash, std::size_t outerConditionals) {
  const SourceFile& file = preprocessor_.lexer().file();
  std::string_view name = file.text.substr(offsetIn(file, hash.location) + 1);
  while (name.starts_with(' ') || name.starts_with('\t')) name.remove_prefix(1);
  if (name.starts_with("if") || name.starts_with("define") || name.starts_with("undef")) return true;
  return (name.starts_with("el") || name.starts_with("endif")) &&
         preprocessor_.conditionals_.size() > outerConditionals;
}

bool ScriptReader::mayStartSection(const Token& token) {
  using enum Preprocessor::Guarding;
  const Preprocessor::Guarding guarding = preprocessor_.files_.back().guarding;
  return Preprocessor::startsDirective(token) && (guarding == Inside || guarding == None) &&
         !preprocessor_.isInPreamble() && mayBeInSection(token, SIZE_MAX);
}

Section::Climate ScriptReader::climate() const {
  const Language& language = preprocessor_.language_;
  return {switches_, language.dialect.directives, language.version, language.target, language.isRelaxed};
}

bool ScriptReader::recallSection(Token& token) {
  const std::uint32_t current = rules() | kSection;
  const Passage* whole = store_.find(token.location, [&](const Passage& each) {
    return each.rules == current && each.section->climate == climate() && fits(each, token.location);
  });
  if (!whole) return false;
  const Section& section = *whole->section;
  const Location* definition = section.definitions.data();
  for (const Passage* passage : section.passages) {
    for (MacroExpansion& expansion : expansionsOf(*passage)) {
      expansion.definition = *definition != Location::None ? *definition : macros_.find(expansion.macro)->location;
      ++definition;
    }
    addStep(*passage);
  }
  for (const auto& [name, macro] : section.outcomes) macro ? macros_.define(name, *macro) : macros_.undefine(name);
  for (const OpenConditional& conditional : section.leftOpen) preprocessor_.conditionals_.push_back(conditional);
  passOver(*whole, token);
  return true;
}

void ScriptReader::recordSection(Token& token) {
  const Start start = startAt(token);
  const Location limit = start.location + (kSectionBytes - static_cast<std::uint32_t>(start.location) % kSectionBytes);
  const std::size_t outerConditionals = preprocessor_.conditionals_.size();
  testedByDirectives_.clear();
  changes_.clear();
  passages_.clear();
  definitions_.clear();
  const ScopedValue tested(macros_.tested, &testedByDirectives_);
  const ScopedValue changes(macros_.changes, &changes_);
  while (!token.isEnd()) {
    if (Preprocessor::startsDirective(token)) {
      if (token.location >= limit || !mayBeInSection(token, outerConditionals)) break;
      readDirective(token);
    } else {
      addDefinitions(*passages_.emplace_back(readPassage(token)), start.location, token.location);
      if (isBroken_) return;
    }
    if (preprocessor_.diagnostics_.reportCount() > start.reports) return;
  }
  const std::span<const OpenConditional> leftOpen = std::span(preprocessor_.conditionals_).subspan(outerConditionals);
  keepSection({climate(), passages_, definitions_, {}, leftOpen}, start, token);
}

void ScriptReader::addDefinitions(const Passage& passage, Location sectionStart, Location end) {
  for (const MacroExpansion& expansion : expansionsOf(passage)) {
    const bool isOwn = expansion.definition >= sectionStart && expansion.definition < end;
    definitions_.push_back(isOwn ? expansion.definition : Location::None);
  }
}

void ScriptReader::keepSection(Section section, const Start& start, const Token& following) {
  constexpr std::size_t kShortestThatPays = 64;
  Passage whole = draft(start, following);
  // Whether a macro may be defined again depends on more than its fingerprint.
  const auto redefines = [](const MacroExpander::Change& change) { return change.defines && change.before; };
  if (whole.text.size() < kShortestThatPays || std::ranges::any_of(changes_, redefines)) return;

  std::vector<Section::Outcome> outcomes;
  for (const MacroExpander::Change& change : changes_) {
    if (!store_.isNewInList(change.name.index())) continue;
    assume(whole, start, change.name, change.before);
    outcomes.push_back({change.name, macros_.find(change.name)});
  }
  const auto assumeUnchanged = [&](Name name) {
    if (store_.isNewInList(name.index())) assume(whole, start, name, macros_.find(name));
  };
  std::ranges::for_each(testedByDirectives_, assumeUnchanged);
  for (const Passage* passage : passages_) {
    std::ranges::for_each(passage->assumptions, assumeUnchanged, &Passage::Assumption::name);
    for (const std::uint32_t index : passage->plainNames) {
      if (store_.isNewInList(index)) plainNames_.push_back(index);
    }
  }
  section.outcomes = outcomes;
  whole.section = &section;
  whole.rules |= kSection;
  keep(whole, start);
}

}  // namespace spry

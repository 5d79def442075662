#include "recorder.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>

#include "shaders.h"

namespace spry::test {
namespace {

constexpr std::string_view kOpens = "«";
constexpr std::string_view kCloses = "»";

std::string withoutMarks(std::string_view marked) {
  std::string text;
  while (!marked.empty()) {
    if (consumePrefix(marked, kOpens) || consumePrefix(marked, kCloses)) continue;
    const bool isMark = marked.front() == '@' || marked.front() == '^';
    if (!isMark) text += marked.front();
    marked.remove_prefix(isMark ? marked.find(' ') + 1 : 1);
  }
  return text;
}

// What comes from a macro's body is marked where the macro is used.
std::size_t offsetOf(const SourceManager& sources, Location location) {
  while (const MacroExpansion* expansion = sources.expansion(location)) location = expansion->use;
  return static_cast<std::size_t>(location) - static_cast<std::size_t>(sources.files().front()->start);
}

std::string withMarks(std::string text, const std::set<std::pair<std::size_t, std::string>>& marks) {
  for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) text.insert(mark->first, mark->second);
  return text;
}

bool isSame(const Meaning& a, const Meaning& b) {
  return (a.location == b.location && a.name == b.name) || (a.function && a.function == b.function);
}

}  // namespace

void Recorder::opened(ScopeId scope, ScopeId parent, Location firstToken) {
  openScopes.push_back(scopes.size());
  scopes.push_back({scope, parent, firstToken, Location::None});
}

void Recorder::closed(ScopeId scope, Location lastToken) noexcept {
  EXPECT_EQ(scopes[openScopes.back()].id, scope);
  scopes[openScopes.back()].last = lastToken;
  openScopes.pop_back();
}

void Recorder::compile(SourceLanguage language, const std::string& text, int errors) {
  Options options;
  options.source.language = language;
  options.source.defaultVersion = {460, Profile::Core};
  options.target.client = Client::None;
  options.linkage = Linkage::None;
  const Source source{text, Stage::Fragment};
  const Analysis::Findings& findings = analysis.compile({&source, 1}, options);
  EXPECT_EQ(findings.workspace.diagnostics.errorCount(), errors) << describe(findings.result);
  EXPECT_TRUE(openScopes.empty());
  sources_ = &findings.workspace.sources;
}

void Recorder::expectNames(SourceLanguage language, std::string_view marked, int errors) {
  const std::string text = withoutMarks(marked);
  compile(language, text, errors);
  std::multimap<std::size_t, Meaning> inOrder;
  for (const Declared& declared : declarations)
    inOrder.emplace(offsetOf(*sources_, declared.meaning.location), declared.meaning);
  std::vector<Meaning> numbered;
  const auto numberOf = [&](const Meaning& meaning) {
    const auto found = std::ranges::find_if(numbered, [&](const Meaning& other) { return isSame(other, meaning); });
    return found == numbered.end() ? "?" : std::to_string(found - numbered.begin() + 1);
  };
  std::set<std::pair<std::size_t, std::string>> marks;
  for (const auto& [offset, meaning] : inOrder) {
    if (numberOf(meaning) == "?") numbered.push_back(meaning);
    marks.emplace(offset, format("@{}{} ", kKindLetters.substr(ordinal(meaning.kind), 1), numberOf(meaning)));
  }
  for (const auto& [meaning, at] : uses) {
    const bool isBuiltin = meaning.location == Location::None;
    if (!isBuiltin || meaning.kind != Meaning::Kind::Type)
      marks.emplace(offsetOf(*sources_, at), format("^{} ", isBuiltin ? "0" : numberOf(meaning)));
  }
  EXPECT_EQ(withMarks(text, marks), marked);
}

void Recorder::expectScopes(SourceLanguage language, std::string_view marked, int errors) {
  const std::string text = withoutMarks(marked);
  compile(language, text, errors);
  std::set<std::pair<std::size_t, std::size_t>> ranges;
  for (const Scope& scope : scopes)
    ranges.emplace(offsetOf(*sources_, scope.first), std::min(offsetOf(*sources_, scope.last) + 1, text.size()));
  std::map<std::size_t, std::string> marks;
  for (const auto& range : ranges) marks[range.second] += kCloses;
  for (const auto& range : ranges) marks[range.first] += kOpens;
  EXPECT_EQ(withMarks(text, {marks.begin(), marks.end()}), marked);
}

const Meaning& Recorder::useOf(std::string_view name) const {
  for (auto use = uses.rbegin(); use != uses.rend(); ++use) {
    if (use->meaning.name.text() == name) return use->meaning;
  }
  throw std::out_of_range(std::string(name));
}

std::string Recorder::namesAround(std::string_view name) const {
  ScopeId scope = ScopeId::Global;
  for (const Declared& declared : declarations) {
    if (declared.meaning.name.text() == name) scope = declared.scope;
  }
  for (std::string text;; text += " <") {
    std::set<std::string_view> seen;
    for (const Declared& declared : declarations) {
      if (declared.scope == scope && seen.insert(declared.meaning.name.text()).second)
        text += format(text.empty() ? "{}" : " {}", declared.meaning.name);
    }
    const auto opening = std::ranges::find(scopes, scope, &Scope::id);
    if (opening == scopes.end()) return scope == ScopeId::Global ? text : text + " < ?";
    scope = opening->parent;
  }
}

}  // namespace spry::test

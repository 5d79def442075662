// #if, #ifdef, #ifndef, #elif, #else and #endif. Branches that are not taken are skipped without making tokens.
#include "preprocess/condition.h"
#include "preprocess/preprocessor.h"
#include "source/observer.h"
#include "target/language.h"

namespace spry {

bool Preprocessor::evaluateCondition(const Token& directive) {
  if (!directive.text().ends_with("def")) {
    ConditionParser parser(macros_, language_, diagnostics_);
    const std::optional<std::int64_t> value = parser.evaluate();
    while (!value && !parser.token().isEnd()) parser.advance();
    expectEndOfLine(directive, parser.token());
    return value.value_or(0) != 0;
  }
  const Token name = lexer().next();
  if (!name.is(TokenKind::Identifier)) {
    diagnostics_.report(name.subject(), Problem::ExpectedMacroName, directive.name);
    return false;
  }
  expectEndOfLine(directive, lexer().next());
  if (conditionals_.size() == files_.back().outerConditionals) files_.back().guarded.guard = name.name;
  return macros_.isDefined(name) == (directive.text() == "ifdef");
}

void Preprocessor::onIf(const Token& directive) {
  const bool isTaken = evaluateCondition(directive);
  conditionals_.push_back({directive, isTaken, false});
  if (!isTaken) skipBranches();
}

// Checks an #elif, #else or #endif against the open conditional, and returns whether there is one.
bool Preprocessor::noteBranch(const Token& directive) {
  if (conditionals_.size() == files_.back().outerConditionals) {
    diagnostics_.report(directive.subject(), Problem::UnmatchedConditional, directive.name);
    return false;
  }
  OpenFile& file = files_.back();
  if (file.guarding == Guarding::Inside && conditionals_.size() == file.outerConditionals + 1)
    file.guarding = directive.text() == "endif" && file.guarded.guard ? Guarding::Closed : Guarding::None;
  OpenConditional& conditional = conditionals_.back();
  if (conditional.hasElse && directive.text() != "endif") {
    diagnostics_.report(directive.subject(), Problem::BranchAfterElse, directive.name);
  }
  conditional.hasElse |= directive.text() == "else";
  if (directive.text() != "elif") expectEndOfLine(directive, lexer().next());
  return true;
}

void Preprocessor::onElse(const Token& directive) {
  if (noteBranch(directive)) skipBranches();
}

void Preprocessor::onEndif(const Token& directive) {
  if (noteBranch(directive)) conditionals_.pop_back();
}

// Stops in the directive that starts a branch to take, or in the #endif.
void Preprocessor::skipBranches() {
  lexer().endDirective();
  const Location start = lexer().location();
  const Location end = findBranchToTake();
  if (workspace_.observer) workspace_.observer->skipped(start, end);
}

Location Preprocessor::findBranchToTake() {
  for (Token directive;;) {
    const Token hash = skipBranch(directive);
    if (hash.isEnd()) return hash.location;
    if (directive.text() == "endif") {
      onEndif(directive);
      return hash.location;
    }
    noteBranch(directive);
    if (conditionals_.back().isDecided || (directive.text() == "elif" && !evaluateCondition(directive))) continue;
    conditionals_.back().isDecided = true;
    return hash.location;
  }
}

// Reads up to the name of the innermost conditional's next directive, and returns its `#` or the end of the file.
Token Preprocessor::skipBranch(Token& directive) {
  lexer().endDirective();
  const Location start = lexer().location();
  const Location knownEnd = branchMemory_ ? branchMemory_->findEnd(start) : Location::None;
  if (knownEnd != Location::None) lexer().resumeAt(knownEnd);
  const std::size_t reportsBefore = diagnostics_.reportCount();
  for (const std::size_t depth = conditionals_.size();; lexer().endDirective()) {
    const Token hash = lexer().skipToDirective();
    if (hash.isEnd()) return hash;
    lexer().beginDirective();
    directive = lexer().next();
    const std::string_view name = directive.text();
    if (name == "if" || name == "ifdef" || name == "ifndef") conditionals_.push_back({directive, true, false});
    if (name != "endif" && name != "else" && name != "elif") continue;
    if (conditionals_.size() > depth) {
      name == "endif" ? onEndif(directive) : void(noteBranch(directive));
      continue;
    }
    if (branchMemory_ && knownEnd == Location::None && diagnostics_.reportCount() == reportsBefore)
      branchMemory_->remember(start, hash.location);
    return hash;
  }
}

}  // namespace spry

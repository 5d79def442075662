// #define and #undef.
#include <algorithm>

#include "preprocess/preprocessor.h"
#include "source/capacity.h"
#include "target/language.h"

namespace spry {
namespace {

using enum TokenKind;

constexpr Gate kStringify = desktopSince(130).lenient();

bool isSameDefinition(const Macro& a, const Macro& b) {
  const auto isSameToken = [](const Token& x, const Token& y) {
    return x.kind == y.kind && x.name == y.name && x.followsSpace == y.followsSpace;
  };
  return a.kind == b.kind &&
         std::equal(a.parameters.begin(), a.parameters.end(), b.parameters.begin(), b.parameters.end()) &&
         std::equal(a.body.begin(), a.body.end(), b.body.begin(), b.body.end(), isSameToken);
}

}  // namespace

bool Preprocessor::checkMacroName(const Token& directive, const Token& name) {
  const std::string_view text = name.text();
  if (!name.is(Identifier)) {
    diagnostics_.report(name.subject(), Problem::ExpectedMacroName, directive.name);
    return false;
  }
  const bool isPredefined = text == "__LINE__" || text == "__FILE__" || text == "__VERSION__";
  const bool reservesNames =
      language_.dialect.directives.reservesMacroNames && !language_.isEnabled(Extension::EXT_spirv_intrinsics);
  const bool hasReservedPrefix = text.starts_with("GL_") && reservesNames;
  if (text == "defined" || hasReservedPrefix || (isPredefined && language_.isEs())) {
    diagnostics_.report(name.subject(), Problem::ReservedMacroName, directive.name);
    return false;
  }
  // Such names are kept for the software around the shader, which is what writes the preamble.
  if (text.find("__") != std::string_view::npos && reservesNames && !isInPreamble()) {
    diagnostics_.reportAs(language_.atLeast(0, 300) ? Severity::Warning : language_.relaxableSeverity(), name.subject(),
                          Problem::DoubleUnderscore);
  }
  return true;
}

// parameters: [ name { ',' name } [ ',' '...' ] | '...' ] ')'
bool Preprocessor::readParameters(Macro& macro) {
  constexpr std::size_t kMostParameters = 4096;
  std::vector<Name> names;
  Token token = lexer().next();
  for (bool expectsName = !token.is(RightParen); expectsName;) {
    if (names.size() == kMostParameters) {
      diagnostics_.report(token.subject(), Problem::TooManyMacroParameters, kMostParameters);
      return false;
    }
    macro.isVariadic = token.is(Ellipsis);
    if (!token.is(Identifier) && !macro.isVariadic) {
      diagnostics_.report(token.subject(), Problem::ExpectedMacroParameter);
      return false;
    }
    if (std::find(names.begin(), names.end(), token.name) != names.end()) {
      diagnostics_.report(token.subject(), Problem::DuplicateMacroParameter);
    }
    names.push_back(macro.isVariadic ? workspace_.names.intern("__VA_ARGS__") : token.name);
    token = lexer().next();
    expectsName = token.is(Comma) && !macro.isVariadic;
    if (expectsName) token = lexer().next();
  }
  if (!token.is(RightParen)) {
    diagnostics_.report(token.subject(), Problem::UnclosedMacroParameters);
    return false;
  }
  macro.parameters = workspace_.textArena.copy(names);
  return true;
}

namespace {

// Leaves each `__VA_OPT__(x)` in `body` as x. Returns the body without them, or nothing if there are none. In that, the
// empty argument holds their places for `##`.
std::vector<Token> takeOptionalParts(std::vector<Token>& body, const Macro& macro) {
  std::vector<Token> full;
  std::vector<Token> brief;
  int depth = 0;
  for (std::size_t i = 0; i < body.size(); ++i) {
    const Token& token = body[i];
    if (depth > 0) {
      depth += token.is(LeftParen) - token.is(RightParen);
      if (depth > 0) full.push_back(token);
    } else if (token.is(Identifier) && token.text() == "__VA_OPT__" && i + 2 < body.size() &&
               body[i + 1].is(LeftParen)) {
      Token& gap = brief.emplace_back(token);
      gap.kind = MacroParameter;
      gap.parameter = static_cast<std::uint16_t>(macro.parameters.size() - 1);
      body[++i + 1].followsSpace = token.followsSpace;
      depth = 1;
    } else {
      full.push_back(brief.emplace_back(token));
    }
  }
  if (full.size() == body.size() || depth > 0) return {};
  body = std::move(full);
  return brief;
}

}  // namespace

bool Preprocessor::readBody(Token first, Macro& macro) {
  std::vector<Token>& body = scratch_;
  body.clear();
  for (Token token = first; !token.isEnd(); token = lexer().next()) {
    const auto parameter = std::find(macro.parameters.begin(), macro.parameters.end(), token.name);
    if (parameter != macro.parameters.end()) {
      token.kind = MacroParameter;
      token.parameter = static_cast<std::uint16_t>(parameter - macro.parameters.begin());
    }
    macro.pastes |= token.is(HashHash);
    body.push_back(token);
  }
  if (macro.isVariadic && language_.dialect.directives.followsC)
    macro.shortBody = workspace_.textArena.copy(takeOptionalParts(body, macro));
  for (std::size_t i = 0; i < body.size(); ++i) {
    const bool isLast = i + 1 == body.size();
    if (body[i].is(HashHash) && (i == 0 || isLast)) {
      diagnostics_.report(body[i].subject(), Problem::MisplacedPaste);
      return false;
    }
    // Preprocessed text is for a compiler that gets to see no operator.
    if (body[i].is(Hash) && !listener_) language_.require(kStringify, diagnostics_, body[i].subject(), "this operator");
    if (body[i].is(Hash) && macro.kind == Macro::Kind::Function && (isLast || !body[i + 1].is(MacroParameter))) {
      diagnostics_.report(body[i].subject(), Problem::MisplacedStringify);
      return false;
    }
  }
  // Spacing before the body is no part of the definition, and keeps the expansion apart from what precedes it.
  if (!body.empty()) body.front().followsSpace = true;
  macro.body = workspace_.textArena.copy(body);
  return true;
}

void Preprocessor::onDefine(const Token& directive) {
  const Token name = lexer().next();
  if (!checkMacroName(directive, name)) return;
  Macro macro;
  macro.location = name.location;
  Token token = lexer().next();
  macro.kind = token.is(LeftParen) && !token.followsSpace ? Macro::Kind::Function : Macro::Kind::Object;
  if (macro.kind == Macro::Kind::Function) {
    if (!readParameters(macro)) return;
    token = lexer().next();
  }
  if (!readBody(token, macro)) return;
  const Macro* earlier = macros_.find(name.name);
  // With GL_EXT_spirv_intrinsics, a header may supply an extension in place of the compiler's own.
  const bool replacesExtension = earlier && earlier->location == Location::None && name.text().starts_with("GL_");
  if (earlier && !replacesExtension && !isSameDefinition(*earlier, macro)) {
    diagnostics_.reportAs(language_.dialect.directives.followsC ? Severity::Warning : Severity::Error, name.subject(),
                          Problem::MacroRedefined);
    diagnostics_.note(earlier->location, "it was defined here");
  }
  macros_.define(name.name, macro);
}

void Preprocessor::onUndef(const Token& directive) {
  const Token name = lexer().next();
  if (!checkMacroName(directive, name)) return;
  if (macros_.isDefined(name)) macros_.undefine(name.name);
  expectEndOfLine(directive, lexer().next());
}

}  // namespace spry

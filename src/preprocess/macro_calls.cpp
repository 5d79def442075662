// Macros whose bodies change as they are expanded: reading arguments, substituting and pasting.
#include <algorithm>

#include "base/scoped.h"
#include "lex/lexer.h"
#include "preprocess/macro_expander.h"
#include "source/diagnostics.h"
#include "target/language.h"

namespace spry {
namespace {

using enum TokenKind;

bool isVariadicPart(const Macro& macro, const Token& token) {
  return macro.isVariadic && token.is(MacroParameter) && token.parameter + 1U == macro.parameters.size();
}

}  // namespace

MacroExpander::Tokens& MacroExpander::takeBuffer() {
  if (spareBuffers_.empty()) return buffers_.emplace_front();
  Tokens& buffer = *spareBuffers_.back();
  spareBuffers_.pop();
  buffer.clear();
  return buffer;
}

void MacroExpander::push(Tokens& tokens, Macro* macro) {
  runs_.push({tokens.begin(), tokens.end(), macro, &tokens, Location::None, false});
}

bool MacroExpander::expandCall(const Token& name, Macro& macro) {
  Arguments arguments;
  Tokens* storage = nullptr;
  if (macro.kind == Macro::Kind::Function) {
    const ScopedValue inCall(isInCall_, true);
    Token following;
    readUnexpanded(following);
    if (!following.is(LeftParen)) {
      if (following.isEnd()) return false;
      Tokens& putBack = takeBuffer();
      putBack.push(following);
      push(putBack, nullptr);
      return false;
    }
    if (!readArguments(name, macro, arguments, storage)) return true;
  }
  if (!language_.toleratesBreaches()) checkUnusedArguments(macro, arguments);
  Tokens& tokens = takeBuffer();
  substitute(macro, arguments, beginExpansion(name, macro), tokens);
  if (!tokens.empty()) tokens[0].followsSpace = name.followsSpace;
  push(tokens, &macro);
  if (storage) spareBuffers_.push(storage);
  macro.isExpanding = true;
  return true;
}

// A call that lies within the current run stays there. Any other is gathered in `storage`.
bool MacroExpander::readArguments(const Token& name, const Macro& macro, Arguments& arguments, Tokens*& storage) {
  Run* const run = isExpanding() && runs_.back().location == Location::None ? &runs_.back() : nullptr;
  if (const Token* closer = run ? splitArguments({run->next, run->end}, macro, arguments) : nullptr) {
    run->next = closer + 1;
  } else {
    storage = &takeBuffer();
    if (!gatherCall(name, *storage)) return spareBuffers_.push(storage), false;
    arguments.clear();
    splitArguments(*storage, macro, arguments);
  }
  const Token* const end = arguments.back().end;
  charge(static_cast<std::size_t>(end - arguments[0].begin) + 1 - arguments.size(), name);
  const std::size_t expected = macro.parameters.size();
  if (expected == 0 && end == arguments[0].begin) arguments.clear();
  if (macro.isVariadic && arguments.size() + 1 == expected) arguments.push({end, end, false});
  if (arguments.size() == expected) return true;
  diagnostics_.report(name.subject(), Problem::MacroArgumentCount, expected, expected == 1 ? "" : "s",
                      arguments.size());
  diagnostics_.note(macro.location, "it is defined here");
  while (arguments.size() < expected) arguments.push({end, end, false});
  return true;
}

inline int MacroExpander::depthAfter(const Token& token, int depth) const {
  depth += static_cast<int>(token.is(LeftParen)) - static_cast<int>(token.is(RightParen));
  if ((!token.is(LeftBrace) && !token.is(RightBrace)) || !language_.dialect.directives.hasLooseArguments) return depth;
  return token.is(LeftBrace) ? depth + 1 : std::max(depth - 1, 0);
}

// Up to and with the `)`.
bool MacroExpander::gatherCall(const Token& name, Tokens& out) {
  for (int depth = 0; depth >= 0;) {
    Token token;
    readUnexpanded(token);
    if (token.isEnd()) {
      diagnostics_.report(name.subject(), Problem::UnterminatedMacroCall);
      return false;
    }
    depth = depthAfter(token, depth);
    // Its macro's run may end before the call does.
    const Macro* named = token.is(Identifier) && isExpanding() ? find(token.name) : nullptr;
    if (named && named->isExpanding) token.isFrozen = true;
    out.push(token);
  }
  return true;
}

// Gives at least one argument, and returns the `)`. Null if that is not among the tokens.
const Token* MacroExpander::splitArguments(std::span<const Token> rest, const Macro& macro, Arguments& arguments) {
  const std::size_t mostCommas = macro.isVariadic ? macro.parameters.size() - 1 : SIZE_MAX;
  const Token* start = rest.data();
  bool hasMacros = false;
  int depth = 0;
  for (const Token& token : rest) {
    if (token.is(Identifier)) {
      if (tested) tested->push_back(token.name);
      hasMacros = hasMacros || mayBeMacro(token.name);
      continue;
    }
    depth = depthAfter(token, depth);
    if (depth >= 0 && !(token.is(Comma) && depth == 0 && arguments.size() < mostCommas)) continue;
    arguments.push({std::exchange(start, &token + 1), &token, std::exchange(hasMacros, false)});
    if (depth < 0) return &token;
  }
  return nullptr;
}

[[gnu::always_inline]] inline void MacroExpander::appendArgument(const Token& parameter, const Argument& argument,
                                                                 bool expands, Location location, Tokens& out) {
  const std::size_t start = out.size();
  expands&& argument.hasMacros ? appendExpanded(argument, out) : out.append(argument.tokens());
  charge(out.size() - start, location, parameter.name);
  if (out.size() > start) out[start].followsSpace = parameter.followsSpace;
}

void MacroExpander::substitute(const Macro& macro, const Arguments& arguments, Location location, Tokens& out) {
  std::span<const Token> body = macro.body;
  if (!macro.shortBody.empty()) [[unlikely]] {
    appendExpanded(arguments[macro.parameters.size() - 1], out);
    if (out.empty()) body = macro.shortBody;
    out.clear();
  }
  const bool pastes = macro.pastes;
  for (std::size_t i = 0; i < body.size(); ++i) {
    const Token& token = body[i];
    if (token.kind >= Hash || (pastes && i + 1 < body.size() && body[i + 1].is(HashHash))) {
      i = appendPasted(body, i, macro, arguments, location, out) - 1;
    } else if (token.is(MacroParameter)) {
      appendArgument(token, arguments[token.parameter], true, location, out);
    } else {
      out.push(token).location = location;
    }
  }
}

// Takes one operand, which may be a `#` with its parameter, and all that `##` joins to it. Returns where they end.
std::size_t MacroExpander::appendPasted(std::span<const Token> body, std::size_t first, const Macro& macro,
                                        const Arguments& arguments, Location location, Tokens& out) {
  const Dialect::Directives& rules = language_.dialect.directives;
  bool hasLeft = false;
  for (std::size_t i = first;;) {
    const Token& token = body[i++];
    const std::size_t start = out.size();
    if (token.is(Hash) && macro.kind == Macro::Kind::Function) {
      out.push(stringify(arguments[body[i++].parameter].tokens(), location)).followsSpace = token.followsSpace;
    } else if (token.is(MacroParameter)) {
      appendArgument(token, arguments[token.parameter], rules.hasLooseArguments, location, out);
    } else if (!token.is(HashHash)) {
      out.push(token).location = location;
    }
    const bool isEmpty = out.size() == start;
    if (hasLeft && out[start - 1].is(Comma) && isVariadicPart(macro, token) && rules.followsC) {
      // As in GNU C, `, ## __VA_ARGS__` drops the comma if nothing follows it.
      if (isEmpty) out.pop();
    } else if (hasLeft && !isEmpty) {
      pasteAt(out, start);
    }
    hasLeft = !isEmpty || (hasLeft && out.size() == start);
    if (i == body.size() || !body[i].is(HashHash)) return i;
    while (i + 1 < body.size() && body[i].is(HashHash)) ++i;
  }
}

void MacroExpander::appendExpanded(const Argument& argument, Tokens& out) {
  if (!argument.hasMacros) return out.append(argument.tokens());
  const ScopedValue depth(argumentDepth_, argumentDepth_ + 1);
  if (argumentDepth_ > capacity::kNesting)
    diagnostics_.fatal(argument.begin->subject(), Problem::MacroNesting, capacity::kNesting);
  runs_.push({argument.begin, argument.end, nullptr, nullptr, Location::None, true});
  for (Token token;;) {
    read(token);
    if (token.isEnd()) break;
    if (tested && token.is(Identifier)) tested->push_back(token.name);
    out.push(token);
  }
  pop();
}

// A driver may expand every argument, so one that the body drops must be well formed too.
void MacroExpander::checkUnusedArguments(const Macro& macro, const Arguments& arguments) {
  for (std::size_t i = 0; i < macro.parameters.size(); ++i) {
    const auto usesIt = [i](const Token& token) { return token.is(MacroParameter) && token.parameter == i; };
    if (std::ranges::any_of(macro.body, usesIt)) continue;
    Tokens& dropped = takeBuffer();
    appendExpanded(arguments[i], dropped);
    spareBuffers_.push(&dropped);
  }
}

void MacroExpander::pasteAt(Tokens& tokens, std::size_t right) {
  Token& left = tokens[right - 1];
  const std::string text = std::string(left.text()).append(tokens[right].text());
  const std::optional<Token> pasted = text.size() <= capacity::kTokenBytes ? Lexer::single(text, names_) : std::nullopt;
  if (!pasted) {
    diagnostics_.report({left.location, "##"}, Problem::InvalidPaste, left.text(), tokens[right].text());
    return;
  }
  left.kind = pasted->kind;
  left.name = pasted->name;
  left.isFrozen = false;
  std::copy(tokens.begin() + right + 1, tokens.end(), tokens.begin() + right);
  tokens.pop();
}

}  // namespace spry

#include "front/hlsl/parse/token_stream.h"

#include <utility>

#include "lex/token_text.h"
#include "preprocess/token_feed.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;

bool isCharacter(const Token& token) { return token.text().size() > 2 && token.text().front() == '\''; }
int depthChange(TokenKind kind) {
  return (kind == LeftParen || kind == LeftBracket || kind == LeftBrace) -
         (kind == RightParen || kind == RightBracket || kind == RightBrace);
}

}  // namespace

TokenStream::TokenStream(Context& context, TokenFeed& feed, const SourceManager& sources, BraceLog& braces)
    : TokenCursor(context.diagnostics), context_(context), feed_(feed), sources_(sources), braces_(braces) {
  seek(0);
}

[[gnu::always_inline]] inline Token& TokenStream::fetch() {
  constexpr EnumSet<TokenKind, std::uint64_t> kSpecial{Stray, LeftBrace, RightBrace, ShiftRight, EndOfInput};
  Token& token = tokens_.push(context_.arena);
  feed_.read(token);
  if (kSpecial.has(token.kind) || context_.language.pragmas.has({Pragma::RowMajorMatrices, Pragma::QuietConversions}))
    settle(token);
  return token;
}

// A `>>` is kept as two tokens, the first of which still says that it is both. So a position can lie between them.
[[gnu::noinline]] void TokenStream::settle(Token& token) {
  for (bool isFirst = true; token.is(Stray) && !isCharacter(token); feed_.read(token), isFirst = false) {
    if (isFirst) reportStray(token, context_.language, context_.diagnostics);
  }
  const EnumSet<Pragma> pragmas = context_.language.pragmas;
  // To write a part of the token would stall the copy of it that comes next.
  if (pragmas.has({Pragma::RowMajorMatrices, Pragma::QuietConversions})) {
    token.parameter = (pragmas.has(Pragma::RowMajorMatrices) ? kPacksRows : 0) |
                      (pragmas.has(Pragma::QuietConversions) ? kConvertsQuietly : 0);
  }
  if (token.is(LeftBrace) || token.is(RightBrace))
    braces_.marks.push_back({token.location, token.is(LeftBrace), context_.diagnostics.errorCount()});
  if (token.is(ShiftRight)) tokens_.push(context_.arena, token).kind = Greater;
  hasEnded_ = token.is(EndOfInput);
}

const Token& TokenStream::fetchUpTo(Position position) {
  while (position >= tokens_.size() && !hasEnded_) fetch();
  return tokens_[std::min<std::size_t>(position, tokens_.size() - 1)];
}

Token TokenStream::previous() const {
  const bool followsShift = position_ > 1 && tokens_[position_ - 2].is(ShiftRight);
  return position_ > 0 ? tokens_[position_ - (followsShift ? 2 : 1)] : Token{};
}

void TokenStream::seek(Position position) {
  position_ = position;
  context_.scopes.moveTo(position);
  // An operation is checked once its last token has been passed.
  context_.convertsQuietly = (current_.parameter & kConvertsQuietly) != 0;
  current_ = position == tokens_.size() && !hasEnded_ ? fetch() : tokenAt(position);
  keyword_ = at(Identifier) ? keywords_.get(current_.name) : &kNoKeyword;
  if (!keyword_) keyword_ = keywords_[current_.name] = &findKeyword(current_.name);
}

bool TokenStream::atScopeOperator(Position distance) {
  return peek(distance).is(Colon) && peek(distance + 1).is(Colon) && !peek(distance + 1).followsSpace;
}

bool TokenStream::accept(Word wanted) { return word() == wanted && accept(Identifier); }

bool TokenStream::acceptScopeOperator() { return at(Colon) && atScopeOperator() && accept(Colon) && accept(Colon); }

bool TokenStream::acceptClosingAngle() {
  if (!at(Greater) && !at(ShiftRight)) return false;
  seek(position_ + 1);
  return true;
}

void TokenStream::expectClosingAngle() {
  if (!acceptClosingAngle()) failExpecting(Greater);
}

void TokenStream::expectEndOfHead() {
  if (!at(LeftBrace)) return void(expect(RightParen));
  reportExpected(RightParen);
}

void TokenStream::skipBalanced() {
  // Only brackets of the first one's kind count, so that a mistake among the others is found where it is.
  const TokenKind opener = depthChange(current_.kind) > 0 ? current_.kind : Count;
  const auto closer = static_cast<TokenKind>(ordinal(opener) + 1);
  Position last = position_;
  for (int depth = opener == Count ? 0 : 1; depth > 0;) {
    const TokenKind kind = tokenAt(++last).kind;
    depth = kind == EndOfInput ? 0 : depth + (kind == opener) - (kind == closer);
  }
  if (last != position_) seek(last);
  if (at(EndOfInput)) failExpecting("a closing bracket");
  advance();
}

void TokenStream::skipArgument() {
  for (int depth = 0; depthChange(current_.kind) >= 0 && !at(Semicolon);) {
    if (depth == 0 && (at(Comma) || at(Greater) || at(ShiftRight))) return;
    depth += at(Less);
    acceptClosingAngle() ? void(--depth) : skipBalanced();
  }
}

// A further parameter has a default too, so a `<` opens arguments only if a `>` comes before the next `=`.
void TokenStream::skipDefaultValue() {
  std::vector<Position> commas;
  std::vector<std::size_t> commasBeforeAngle;
  for (bool followsName = false; depthChange(current_.kind) >= 0 && !at(Equal) && !at(Semicolon);) {
    if (at(Comma)) commas.push_back(position_);
    if (at(Less) && followsName) commasBeforeAngle.push_back(commas.size());
    followsName = at(Identifier);
    if (!acceptClosingAngle()) {
      skipBalanced();
    } else if (!commasBeforeAngle.empty()) {
      commas.resize(commasBeforeAngle.back());
      commasBeforeAngle.pop_back();
    }
  }
  if (!commas.empty()) seek(commas.front());
}

void TokenStream::skipAttributes() {
  while (at(LeftBracket)) skipBalanced();
}

void TokenStream::skipAngles() {
  do {
    advance();
    skipArgument();
  } while (at(Comma));
  expectClosingAngle();
}

void TokenStream::reportExpected(Expected what) {
  if (!context_.isSubstituting && std::exchange(lastError_, position_) == position_) return;
  reportMissing(context_.diagnostics, sources_, braces_, what, previous(), current_);
}

void TokenStream::recover(Position start) {
  int depth = 0;
  for (Position i = start; i < position_; ++i) depth += tokens_[i].is(LeftBrace) - tokens_[i].is(RightBrace);
  skipRestOfStatement(depth);
  if (at(EndOfInput)) lastError_ = position_;
}

}  // namespace spry::hlsl

// What both parsers do alike with their tokens: test them, demand them, and skip them after an error.
#pragma once

#include <string>
#include <string_view>

#include "base/text.h"
#include "front/common/syntax_errors.h"
#include "lex/token.h"
#include "source/capacity.h"
#include "source/diagnostics.h"

namespace spry {

/// Thrown after a syntax error has been reported. The parser catches it and skips to the next statement.
struct SyntaxError {};

/// Where a parser is, and how deep.
class TokenPosition {
 public:
  const Token& current() const { return current_; }
  bool at(TokenKind kind) const { return current_.is(kind); }
  /// Whether nothing is left of what stands in braces.
  bool atEndOfBraces() const { return at(TokenKind::RightBrace) || at(TokenKind::EndOfInput); }

 protected:
  explicit TokenPosition(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  Token current_;

 private:
  friend class NestingLevel;

  Diagnostics& diagnostics_;
  int nesting_ = 0;
};

/// Counts one level of nesting for as long as it lives.
class NestingLevel {
 public:
  explicit NestingLevel(TokenPosition& position) : position_(position), saved_(position.nesting_) { deepen(); }
  NestingLevel(const NestingLevel&) = delete;
  NestingLevel& operator=(const NestingLevel&) = delete;
  ~NestingLevel() { position_.nesting_ = saved_; }

  void deepen() {
    if (++position_.nesting_ > capacity::kNesting) fail();
  }

 private:
  [[noreturn]] void fail() const;

  TokenPosition& position_;
  int saved_;
};

/// `Stream` derives from this, and has `advance`, `atName` and `reportExpected`.
template <class Stream>
class TokenCursor : public TokenPosition {
 public:
  bool accept(TokenKind kind) {
    if (!at(kind)) return false;
    stream().advance();
    return true;
  }
  Token expect(TokenKind kind) {
    if (!at(kind)) failExpecting(kind);
    return stream().advance();
  }
  Token expectName() {
    if (!stream().atName()) failExpectingName();
    return stream().advance();
  }
  /// A `;` that is missing at the end of a line is reported, and parsing goes on as if it were there.
  void expectSemicolon() {
    if (!accept(TokenKind::Semicolon)) reportMissingSemicolon();
  }

  [[noreturn, gnu::noinline]] void failExpecting(Expected what) {
    stream().reportExpected(what);
    throw SyntaxError{};
  }

  /// After an error in a loop's parentheses, whose semicolons end no statement. Returns whether a body in braces
  /// follows.
  [[gnu::cold]] bool recoverInLoopHead() {
    while (!at(TokenKind::LeftBrace) && !atEndOfBraces() && !current_.startsLine) stream().advance();
    return at(TokenKind::LeftBrace);
  }

 protected:
  using TokenPosition::TokenPosition;

  /// Skips to the end of a statement or declaration, of which this many braces are still open.
  [[gnu::cold]] void skipRestOfStatement(int openBraces) {
    using enum TokenKind;
    while (!at(EndOfInput) && !(at(RightBrace) && openBraces <= 0)) {
      const Token skipped = stream().advance();
      openBraces += skipped.is(LeftBrace) - skipped.is(RightBrace);
      // What follows a closing brace on its line, such as a variable's name or `else`, belongs to the same construct.
      const bool endsWithBrace = skipped.is(RightBrace) && current_.startsLine && current_.text() != "else";
      if (openBraces <= 0 && (skipped.is(Semicolon) || endsWithBrace)) return;
    }
  }

 private:
  Stream& stream() { return static_cast<Stream&>(*this); }

  [[noreturn, gnu::noinline]] void failExpectingName() {
    failExpecting(at(TokenKind::Identifier) ? "a name, and this is a keyword" : "a name");
  }
  [[gnu::noinline]] void reportMissingSemicolon() {
    if (!current_.startsLine && !at(TokenKind::RightBrace)) failExpecting(TokenKind::Semicolon);
    stream().reportExpected(TokenKind::Semicolon);
  }
};

}  // namespace spry

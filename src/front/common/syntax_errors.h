// What both parsers do about a token that is missing or malformed.
#pragma once

#include <vector>

#include "lex/number.h"
#include "lex/token.h"
#include "source/workspace.h"

namespace spry {

/// A parser notes each brace that it reads, so that one without a partner can be told from what follows from it.
struct BraceLog {
  struct Mark {
    Location location;
    bool opens;
    int errorsBefore;
  };

  std::vector<Mark> marks;
  /// How many errors there were, with that one, when the parser first missed a `{`. Otherwise 0.
  int errorsAtMissedOpening = 0;
};

/// What should have come next.
struct Expected {
  Expected(TokenKind kind) : token(kind) {}
  /// `likeliest` is one of the tokens that would do.
  Expected(const char* inWords, TokenKind likeliest = TokenKind::Count) : description(inWords), token(likeliest) {}

  const char* description = nullptr;
  TokenKind token;

  friend void appendText(std::string& out, Expected expected);
};

/// What ends a construct is missing right after `previous`, however many lines later `found` shows that.
/// Anything else is reported at `found`.
void reportMissing(Diagnostics& diagnostics, const SourceManager& sources, BraceLog& braces, Expected what,
                   const Token& previous, const Token& found);

/// Returns whether the digits were malformed. What is too large depends on the language.
bool reportBadDigits(Diagnostics& diagnostics, const NumberLiteral& literal, Subject at);

}  // namespace spry

#include "front/common/syntax_errors.h"

namespace spry {

void appendText(std::string& out, Expected expected) {
  out += expected.description ? expected.description
                              : format(expected.token < TokenKind::LeftParen ? "{}" : "'{}'", spelling(expected.token));
}

void reportMissing(Diagnostics& diagnostics, const SourceManager& sources, BraceLog& braces, Expected what,
                   const Token& previous, const Token& found) {
  using enum TokenKind;
  const bool isCloser = what.token == Semicolon || what.token == RightParen || what.token == RightBracket;
  const bool isAtEnd = found.is(EndOfInput);
  if (isCloser && previous.location != Location::None && (found.startsLine || isAtEnd)) {
    const Subject gap{previous.location + (sources.expansion(previous.location) ? 0 : previous.text().size())};
    diagnostics.report(gap, isAtEnd ? Problem::UnexpectedEndAfter : Problem::ExpectedAfter, what, previous.text());
    return diagnostics.offerFix(gap, std::string(spelling(what.token)));
  }
  diagnostics.report(found.subject(), isAtEnd ? Problem::UnexpectedEnd : Problem::Expected, what);
  if (what.token == LeftBrace && braces.errorsAtMissedOpening == 0)
    braces.errorsAtMissedOpening = diagnostics.errorCount();
}

bool reportBadDigits(Diagnostics& diagnostics, const NumberLiteral& literal, Subject at) {
  using enum NumberLiteral::Fault;
  if (literal.fault == BadDigit) diagnostics.report(at, Problem::BadOctalDigit);
  if (literal.fault == NoDigits) diagnostics.report(at, Problem::NumberWithoutDigits);
  return literal.fault == BadDigit || literal.fault == NoDigits;
}

}  // namespace spry

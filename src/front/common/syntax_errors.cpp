#include "front/common/syntax_errors.h"

namespace spry {

void reportMissing(Diagnostics& diagnostics, const SourceManager& sources, std::string_view what, const Token& previous,
                   const Token& found) {
  const bool isCloser = what.ends_with("';'") || what.ends_with("')'") || what.ends_with("']'");
  const bool isAtEnd = found.is(TokenKind::EndOfInput);
  if (isCloser && previous.location != Location::None && (found.startsLine || isAtEnd)) {
    const std::size_t length = sources.expansion(previous.location) ? 0 : previous.text().size();
    return diagnostics.error({previous.location + length, ""}, "syntax", "{} expected {} after '{}'",
                             isAtEnd ? "unexpected end of file;" : "syntax error:", what, previous.text());
  }
  diagnostics.error(found.subject(), "syntax",
                    isAtEnd ? "unexpected end of file; expected {}" : "syntax error: expected {}", what);
}

bool reportBadDigits(Diagnostics& diagnostics, const NumberLiteral& literal, Subject at) {
  using enum NumberLiteral::Fault;
  if (literal.fault == BadDigit)
    diagnostics.error(at, "bad-number", "a leading 0 makes this octal, which has no digits 8 and 9");
  if (literal.fault == NoDigits) diagnostics.error(at, "bad-number", "the number has no digits");
  return literal.fault == BadDigit || literal.fault == NoDigits;
}

}  // namespace spry

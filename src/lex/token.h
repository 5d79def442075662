#pragma once

#include <cstdint>
#include <string_view>

#include "base/name.h"
#include "source/location.h"

namespace spry {

// clang-format off
#define SPRY_PUNCTUATORS(X)                                                                                          \
  X(LeftParen, "(") X(RightParen, ")") X(LeftBracket, "[") X(RightBracket, "]") X(LeftBrace, "{") X(RightBrace, "}") \
  X(Dot, ".") X(Comma, ",") X(Colon, ":") X(Semicolon, ";") X(Question, "?") X(Bang, "!") X(Tilde, "~")              \
  X(Plus, "+") X(Minus, "-") X(Star, "*") X(Slash, "/") X(Percent, "%") X(ShiftLeft, "<<") X(ShiftRight, ">>")       \
  X(Less, "<") X(Greater, ">") X(LessEqual, "<=") X(GreaterEqual, ">=") X(EqualEqual, "==") X(BangEqual, "!=")       \
  X(Amp, "&") X(Caret, "^") X(Pipe, "|") X(AmpAmp, "&&") X(CaretCaret, "^^") X(PipePipe, "||")                       \
  X(Equal, "=") X(PlusEqual, "+=") X(MinusEqual, "-=") X(StarEqual, "*=") X(SlashEqual, "/=") X(PercentEqual, "%=")  \
  X(ShiftLeftEqual, "<<=") X(ShiftRightEqual, ">>=") X(AmpEqual, "&=") X(CaretEqual, "^=") X(PipeEqual, "|=")        \
  X(PlusPlus, "++") X(MinusMinus, "--") X(Hash, "#") X(HashHash, "##") X(Ellipsis, "...")
// clang-format on

enum class TokenKind : std::uint8_t {
  EndOfInput,
  /// Only inside a directive.
  EndOfLine,
  Identifier,
  /// Anything that starts like a number. The parser decides whether it is one.
  Number,
  /// With its quotes and escapes as written.
  String,
  /// A character that starts no token.
  Stray,
  /// Only in a macro's body.
  MacroParameter,
#define SPRY_ENUMERATOR(name, spelling) name,
  SPRY_PUNCTUATORS(SPRY_ENUMERATOR)
#undef SPRY_ENUMERATOR
      Count,
};

inline constexpr std::string_view kTokenSpellings[] = {"end of file",
                                                       "end of line",
                                                       "a name",
                                                       "a number",
                                                       "a string",
                                                       "",
                                                       "",
#define SPRY_SPELLING(name, text) text,
                                                       SPRY_PUNCTUATORS(SPRY_SPELLING)
#undef SPRY_SPELLING
};

/// The text of a punctuator, or a description of another kind of token.
constexpr std::string_view spelling(TokenKind kind) { return kTokenSpellings[static_cast<std::size_t>(kind)]; }

struct Token {
  TokenKind kind = TokenKind::EndOfInput;
  bool startsLine : 1 = false;
  bool followsSpace : 1 = false;
  /// Names a macro that was being expanded when the token was read, and so is never expanded.
  bool isFrozen : 1 = false;
  /// Without it, making a token would first read the byte, to keep these bits.
  std::uint8_t spareBits : 5 = 0;
  /// For `MacroParameter`.
  std::uint16_t parameter = 0;
  Location location = Location::None;
  /// The spelling of all but punctuators.
  Name name;

  bool is(TokenKind other) const { return kind == other; }
  bool isEnd() const { return kind <= TokenKind::EndOfLine; }
  std::string_view text() const { return name ? name.text() : isEnd() ? "" : spelling(kind); }
  Subject subject() const { return {location, text()}; }
};
static_assert(sizeof(Token) <= 16, "macros and templates keep their tokens, and copy them a lot");

}  // namespace spry

#pragma once

#include <array>

#include "base/enum_set.h"
#include "lex/token.h"

namespace spry {

inline constexpr auto kPrecedences = [] {
  using enum TokenKind;
  std::array<std::uint8_t, ordinal(Count)> precedences{};
  std::uint8_t level = 0;
  const auto tighter = [&](std::initializer_list<TokenKind> operators) {
    ++level;
    for (const TokenKind kind : operators) precedences[ordinal(kind)] = level;
  };
  tighter({PipePipe});
  tighter({CaretCaret});
  tighter({AmpAmp});
  tighter({Pipe});
  tighter({Caret});
  tighter({Amp});
  tighter({EqualEqual, BangEqual});
  tighter({Less, Greater, LessEqual, GreaterEqual});
  tighter({ShiftLeft, ShiftRight});
  tighter({Plus, Minus});
  tighter({Star, Slash, Percent});
  return precedences;
}();

/// How tightly a binary operator binds, from 1 for `||`. It is 0 for every other token.
constexpr int precedenceOf(TokenKind kind) { return kPrecedences[ordinal(kind)]; }

}  // namespace spry

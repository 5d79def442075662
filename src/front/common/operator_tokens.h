// The operation that each binary or assignment operator stands for.
#pragma once

#include <array>

#include "lex/token.h"
#include "tree/expr.h"

namespace spry {

class OperatorTokens {
 public:
  /// The languages differ only in what `%` means.
  constexpr explicit OperatorTokens(Op percent) {
    using enum TokenKind;
    const auto set = [this](Op op, TokenKind plain, TokenKind assigning = Stray) {
      operations_[ordinal(plain)] = operations_[ordinal(assigning)] = op;
    };
    set(Op::Assign, Equal);
    set(Op::Add, Plus, PlusEqual);
    set(Op::Subtract, Minus, MinusEqual);
    set(Op::Multiply, Star, StarEqual);
    set(Op::Divide, Slash, SlashEqual);
    set(percent, Percent, PercentEqual);
    set(Op::ShiftLeft, ShiftLeft, ShiftLeftEqual);
    set(Op::ShiftRight, ShiftRight, ShiftRightEqual);
    set(Op::BitAnd, Amp, AmpEqual);
    set(Op::BitOr, Pipe, PipeEqual);
    set(Op::BitXor, Caret, CaretEqual);
    set(Op::Less, Less);
    set(Op::Greater, Greater);
    set(Op::LessEqual, LessEqual);
    set(Op::GreaterEqual, GreaterEqual);
    set(Op::Equal, EqualEqual);
    set(Op::NotEqual, BangEqual);
    set(Op::LogicalAnd, AmpAmp);
    set(Op::LogicalOr, PipePipe);
    set(Op::LogicalXor, CaretCaret);
    set(Op::Error, Stray);
  }

  /// `Op::Error` for a token that is no such operator.
  constexpr Op operator[](TokenKind kind) const { return operations_[ordinal(kind)]; }

 private:
  std::array<Op, ordinal(TokenKind::Count)> operations_{};
};

constexpr bool isAssignment(TokenKind kind) { return kind >= TokenKind::Equal && kind <= TokenKind::PipeEqual; }

}  // namespace spry

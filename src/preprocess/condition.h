// The integer expressions of `#if`, `#elif` and `#line`. Arithmetic wraps: on 32 bits with a sign in GLSL, and else as
// in C.
#pragma once

#include <optional>

#include "preprocess/macro_expander.h"

namespace spry {

class ConditionParser {
 public:
  /// Reads the first token.
  ConditionParser(MacroExpander& macros, const Language& language, Diagnostics& diagnostics)
      : macros_(macros), language_(language), diagnostics_(diagnostics), token_(macros.next()) {}

  /// Nothing after an error, which has been reported.
  std::optional<std::int64_t> evaluate();

  /// The first token that is not yet part of an expression.
  const Token& token() const { return token_; }
  void advance() { token_ = macros_.next(); }

 private:
  struct Number {
    std::int64_t value = 0;
    bool isUnsigned = false;
  };

  Number conditional();
  Number binary(int lowestPrecedence);
  Number apply(const Token& op, Number left, Number right);
  Number divide(const Token& op, Number left, Number right);
  Number unary();
  Number defined();
  Number number();
  Number wrapped(std::uint64_t bits, bool isUnsigned) const;
  bool followsC() const;
  void expect(TokenKind kind);
  void fail(const Token& at, std::string_view expected);

  MacroExpander& macros_;
  const Language& language_;
  Diagnostics& diagnostics_;
  Token token_;
  /// False in an operand that `&&`, `||` or `?:` passes over.
  bool isLive_ = true;
  bool hasFailed_ = false;
  int depth_ = 0;
};

}  // namespace spry

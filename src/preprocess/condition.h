// The integer expressions of `#if`, `#elif` and `#line`. Arithmetic is on 32 bits and wraps.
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
  std::optional<std::int32_t> evaluate();

  /// The first token that is not yet part of an expression.
  const Token& token() const { return token_; }
  void advance() { token_ = macros_.next(); }

 private:
  std::int32_t conditional();
  std::int32_t binary(int lowestPrecedence);
  std::int32_t apply(const Token& op, std::int32_t left, std::int32_t right);
  std::int32_t unary();
  std::int32_t defined();
  std::int32_t number();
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

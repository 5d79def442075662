#include "preprocess/condition.h"

#include "base/scoped.h"
#include "lex/number.h"
#include "preprocess/precedence.h"
#include "source/capacity.h"
#include "source/diagnostics.h"
#include "target/language.h"

namespace spry {

using enum TokenKind;

std::optional<std::int32_t> ConditionParser::evaluate() {
  const std::int32_t value = conditional();
  return hasFailed_ ? std::nullopt : std::optional(value);
}

void ConditionParser::fail(const Token& at, std::string_view expected) {
  if (!hasFailed_) diagnostics_.report(at.subject(), Problem::PreprocessorExpression, expected);
  hasFailed_ = true;
}

void ConditionParser::expect(TokenKind kind) {
  if (!token_.is(kind)) return fail(token_, format("'{}'", spelling(kind)));
  advance();
}

// conditional: binary [ '?' conditional ':' conditional ]
std::int32_t ConditionParser::conditional() {
  const ScopedValue depth(depth_, depth_ + 1);
  const std::int32_t condition = binary(1);
  if (!token_.is(Question)) return condition;
  advance();
  const bool wasLive = isLive_;
  const ScopedValue live(isLive_, wasLive && condition != 0);
  const std::int32_t whenTrue = conditional();
  expect(Colon);
  isLive_ = wasLive && condition == 0;
  const std::int32_t whenFalse = conditional();
  return condition != 0 ? whenTrue : whenFalse;
}

std::int32_t ConditionParser::binary(int lowestPrecedence) {
  std::int32_t left = unary();
  while (!hasFailed_ && precedenceOf(token_.kind) >= lowestPrecedence) {
    const Token op = token_;
    advance();
    const bool isDecided = (op.is(AmpAmp) && left == 0) || (op.is(PipePipe) && left != 0);
    const ScopedValue live(isLive_, isLive_ && !isDecided);
    const std::int32_t right = binary(precedenceOf(op.kind) + 1);
    left = apply(op, left, right);
  }
  return left;
}

std::int32_t ConditionParser::apply(const Token& op, std::int32_t left, std::int32_t right) {
  const std::int64_t a = left;
  const std::int64_t b = right;
  const auto wrap = [](std::int64_t value) { return static_cast<std::int32_t>(value); };
  if ((op.is(Slash) || op.is(Percent)) && b == 0) {
    if (isLive_) fail(op, "a divisor other than zero");
    return 0;
  }
  const std::int64_t shift = b < 0 || b > 32 ? 32 : b;
  switch (op.kind) {
    case Star: return wrap(a * b);
    // The one quotient that overflows is undefined. Other compilers make it 0.
    case Slash: return a / b == wrap(a / b) ? wrap(a / b) : 0;
    case Percent: return wrap(a % b);
    case Plus: return wrap(a + b);
    case Minus: return wrap(a - b);
    case ShiftLeft: return wrap(a << shift);
    case ShiftRight: return wrap(a >> shift);
    case Less: return a < b;
    case Greater: return a > b;
    case LessEqual: return a <= b;
    case GreaterEqual: return a >= b;
    case EqualEqual: return a == b;
    case BangEqual: return a != b;
    case Amp: return left & right;
    case Caret: return left ^ right;
    case Pipe: return left | right;
    case AmpAmp: return a != 0 && b != 0;
    case PipePipe: return a != 0 || b != 0;
    default: fail(op, "an integer operator"); return 0;
  }
}

// unary: ( '+' | '-' | '~' | '!' ) unary | '(' conditional ')' | defined | number | name
std::int32_t ConditionParser::unary() {
  const ScopedValue depth(depth_, depth_ + 1);
  if (depth_ > 2 * capacity::kNesting) fail(token_, format("at most {} levels of nesting", capacity::kNesting));
  if (hasFailed_) return 0;
  const Token first = token_;
  if (first.is(Number)) return number();
  if (first.is(Identifier) && first.text() == "defined") return defined();
  if (!first.isEnd()) advance();
  switch (first.kind) {
    case Plus: return unary();
    case Minus: return static_cast<std::int32_t>(-std::int64_t{unary()});
    case Tilde: return ~unary();
    case Bang: return unary() == 0;
    case LeftParen: {
      const std::int32_t value = conditional();
      expect(RightParen);
      return value;
    }
    case Identifier:
      if (isLive_ && language_.isEs()) {
        diagnostics_.reportAs(language_.relaxableSeverity(), first.subject(), Problem::UndefinedMacro);
      }
      return 0;
    default: fail(first, "a number, a macro or '('"); return 0;
  }
}

// defined: 'defined' ( name | '(' name ')' )
std::int32_t ConditionParser::defined() {
  if (language_.isEs() && macros_.isFromMacro(token_)) {
    language_.report(diagnostics_, token_.subject(), Problem::DefinedFromMacro);
  }
  token_ = macros_.nextUnexpanded();
  const bool isParenthesized = token_.is(LeftParen);
  if (isParenthesized) token_ = macros_.nextUnexpanded();
  const bool isDefined = token_.is(Identifier) && macros_.isDefined(token_);
  if (!token_.is(Identifier)) fail(token_, "a macro name after 'defined'");
  if (!token_.isEnd()) advance();
  if (isParenthesized) expect(RightParen);
  return isDefined;
}

std::int32_t ConditionParser::number() {
  const NumberLiteral literal = parseNumber(token_.text());
  const bool hasIntegerSuffix = literal.suffix.empty() || literal.suffix == "u" || literal.suffix == "U";
  if (literal.isFloat || !hasIntegerSuffix || literal.fault != NumberLiteral::Fault::None ||
      literal.integer >> 32 != 0) {
    fail(token_, "a 32-bit integer");
  }
  advance();
  return static_cast<std::int32_t>(literal.integer);
}

}  // namespace spry

#include "preprocess/condition.h"

#include <algorithm>
#include <compare>
#include "base/scoped.h"
#include "lex/number.h"
#include "preprocess/precedence.h"
#include "source/capacity.h"
#include "source/diagnostics.h"
#include "target/language.h"

namespace spry {

using enum TokenKind;

std::optional<std::int64_t> ConditionParser::evaluate() {
  const std::int64_t value = conditional().value;
  return hasFailed_ ? std::nullopt : std::optional(value);
}

bool ConditionParser::followsC() const { return language_.dialect.directives.followsC; }

ConditionParser::Number ConditionParser::wrapped(std::uint64_t bits, bool isUnsigned) const {
  return followsC() ? Number{static_cast<std::int64_t>(bits), isUnsigned} : Number{static_cast<std::int32_t>(bits)};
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
ConditionParser::Number ConditionParser::conditional() {
  const ScopedValue depth(depth_, depth_ + 1);
  const Number condition = binary(1);
  if (!token_.is(Question)) return condition;
  advance();
  const bool wasLive = isLive_;
  const ScopedValue live(isLive_, wasLive && condition.value != 0);
  const Number whenTrue = conditional();
  expect(Colon);
  isLive_ = wasLive && condition.value == 0;
  const Number whenFalse = conditional();
  return {(condition.value != 0 ? whenTrue : whenFalse).value, whenTrue.isUnsigned || whenFalse.isUnsigned};
}

ConditionParser::Number ConditionParser::binary(int lowestPrecedence) {
  Number left = unary();
  while (!hasFailed_ && precedenceOf(token_.kind) >= lowestPrecedence) {
    const Token op = token_;
    advance();
    const bool isDecided = (op.is(AmpAmp) && left.value == 0) || (op.is(PipePipe) && left.value != 0);
    const ScopedValue live(isLive_, isLive_ && !isDecided);
    const Number right = binary(precedenceOf(op.kind) + 1);
    left = apply(op, left, right);
  }
  return left;
}

ConditionParser::Number ConditionParser::divide(const Token& op, Number left, Number right) {
  if (right.value == 0) {
    if (isLive_) fail(op, "a divisor other than zero");
    return {};
  }
  const auto a = static_cast<std::uint64_t>(left.value);
  const auto b = static_cast<std::uint64_t>(right.value);
  if (left.isUnsigned || right.isUnsigned) return wrapped(op.is(Slash) ? a / b : a % b, true);
  // The one quotient that overflows is undefined. Other compilers make it 0.
  if (right.value == -1 && wrapped(0 - a, false).value == left.value) return {};
  return {op.is(Slash) ? left.value / right.value : left.value % right.value};
}

ConditionParser::Number ConditionParser::apply(const Token& op, Number left, Number right) {
  const auto a = static_cast<std::uint64_t>(left.value);
  const auto b = static_cast<std::uint64_t>(right.value);
  const bool isUnsigned = left.isUnsigned || right.isUnsigned;
  const std::strong_ordering order = isUnsigned ? a <=> b : left.value <=> right.value;
  switch (op.kind) {
    case Star: return wrapped(a * b, isUnsigned);
    case Slash:
    case Percent: return divide(op, left, right);
    case Plus: return wrapped(a + b, isUnsigned);
    case Minus: return wrapped(a - b, isUnsigned);
    case ShiftLeft: return wrapped(b < 64 ? a << b : 0, left.isUnsigned);
    case ShiftRight:
      return left.isUnsigned ? wrapped(b < 64 ? a >> b : 0, true)
                             : Number{left.value >> std::min<std::uint64_t>(b, 63)};
    case Less: return {std::is_lt(order)};
    case Greater: return {std::is_gt(order)};
    case LessEqual: return {std::is_lteq(order)};
    case GreaterEqual: return {std::is_gteq(order)};
    case EqualEqual: return {a == b};
    case BangEqual: return {a != b};
    case Amp: return wrapped(a & b, isUnsigned);
    case Caret: return wrapped(a ^ b, isUnsigned);
    case Pipe: return wrapped(a | b, isUnsigned);
    case AmpAmp: return {a != 0 && b != 0};
    case PipePipe: return {a != 0 || b != 0};
    default: fail(op, "an integer operator"); return {};
  }
}

// unary: ( '+' | '-' | '~' | '!' ) unary | '(' conditional ')' | defined | number | name
ConditionParser::Number ConditionParser::unary() {
  const ScopedValue depth(depth_, depth_ + 1);
  if (depth_ > 2 * capacity::kNesting) fail(token_, format("at most {} levels of nesting", capacity::kNesting));
  if (hasFailed_) return {};
  const Token first = token_;
  if (first.is(TokenKind::Number)) return number();
  if (first.is(Identifier) && first.text() == "defined") return defined();
  if (!first.isEnd()) advance();
  switch (first.kind) {
    case Plus: return unary();
    case Minus: return apply(first, {}, unary());
    case Tilde: {
      const Number operand = unary();
      return {~operand.value, operand.isUnsigned};
    }
    case Bang: return {unary().value == 0};
    case LeftParen: {
      const Number value = conditional();
      expect(RightParen);
      return value;
    }
    case Identifier:
      if (isLive_ && language_.isEs()) {
        diagnostics_.reportAs(language_.relaxableSeverity(), first.subject(), Problem::UndefinedMacro);
      }
      return {followsC() && first.text() == "true"};
    default: fail(first, "a number, a macro or '('"); return {};
  }
}

// defined: 'defined' ( name | '(' name ')' )
ConditionParser::Number ConditionParser::defined() {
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
  return {isDefined};
}

ConditionParser::Number ConditionParser::number() {
  const NumberLiteral literal = parseNumber(token_.text());
  std::string suffix = toLower(literal.suffix);
  const bool isUnsigned = std::erase(suffix, 'u') == 1;
  const bool fits =
      followsC() ? suffix.empty() || suffix == "l" || suffix == "ll" : suffix.empty() && literal.integer >> 32 == 0;
  if (literal.isFloat || !fits || literal.fault != NumberLiteral::Fault::None)
    fail(token_, followsC() ? "an integer" : "a 32-bit integer");
  advance();
  return wrapped(literal.integer, isUnsigned || literal.integer >> 63 != 0);
}

}  // namespace spry

#include "base/scoped.h"
#include "glsl/access.h"
#include "glsl/calls.h"
#include "glsl/constructors.h"
#include "glsl/declare_types.h"
#include "glsl/literals.h"
#include "glsl/operators.h"
#include "glsl/parser.h"
#include "glsl/subroutines.h"
#include "preprocess/precedence.h"
#include "sema/operator_tokens.h"

namespace spry::glsl {
namespace {

using enum TokenKind;

constexpr OperatorTokens kOperators(Op::Modulo);

}  // namespace

void Parser::Nesting::fail() const {
  parser_.context_.diagnostics.fatal(parser_.tokens_.current().subject(), "nesting",
                                     "the code nests deeper than the limit of {} levels", capacity::kNesting);
}

// expression: assignment { ',' assignment }
Expr* Parser::parseExpression() {
  Expr* expr = parseAssignment();
  while (tokens_.at(Comma)) {
    const Subject at = tokens_.advance().subject();
    expr = checkComma(context_, expr, parseAssignment(), at);
  }
  return expr;
}

// assignment: conditional [ assignment-operator assignment ]
Expr* Parser::parseAssignment() {
  const Nesting nesting(*this);
  Expr* target = parseConditional();
  if (!isAssignment(tokens_.current().kind)) return target;
  const Token op = tokens_.advance();
  return checkAssignment(context_, kOperators[op.kind], target, parseAssignment(), op.subject());
}

// conditional: binary [ '?' expression ':' assignment ]
Expr* Parser::parseConditional() {
  Expr* condition = parseBinary(1);
  if (!tokens_.at(Question)) return condition;
  const Subject at = tokens_.advance().subject();
  const ScopedValue controls(context_.flow.controls, context_.flow.controls + 1);
  Expr* whenTrue = parseExpression();
  tokens_.expect(Colon);
  return checkConditional(context_, condition, whenTrue, parseAssignment(), at);
}

// binary: unary { operator unary }, grouped by precedence
Expr* Parser::parseBinary(int lowestPrecedence) {
  Expr* left = parseUnary();
  while (precedenceOf(tokens_.current().kind) >= lowestPrecedence) {
    const Token op = tokens_.advance();
    Expr* right = parseBinary(precedenceOf(op.kind) + 1);
    left = checkBinary(context_, kOperators[op.kind], left, right, op.subject());
  }
  return left;
}

// unary: ( '+' | '-' | '!' | '~' | '++' | '--' ) unary | primary postfix
Expr* Parser::parseUnary() {
  Op op = Op::Error;
  switch (tokens_.current().kind) {
    case Plus: op = Op::Add; break;
    case Minus: op = Op::Negate; break;
    case Bang: op = Op::LogicalNot; break;
    case Tilde: op = Op::BitNot; break;
    case PlusPlus: op = Op::PreIncrement; break;
    case MinusMinus: op = Op::PreDecrement; break;
    default: return parsePostfix(parsePrimary());
  }
  const Nesting nesting(*this);
  const Subject at = tokens_.advance().subject();
  return checkUnary(context_, op, parseUnary(), at);
}

// arguments: '(' [ 'void' | assignment { ',' assignment } ] ')'
template <class Check>
Expr* Parser::parseArguments(Check check) {
  const std::size_t first = arguments_.size();
  tokens_.expect(LeftParen);
  if (tokens_.keyword().type == voidType() && tokens_.peek().is(RightParen)) tokens_.advance();
  if (!tokens_.at(RightParen)) {
    do {
      Expr* argument = parseAssignment();
      arguments_.push_back(argument);
    } while (tokens_.accept(Comma));
  }
  if (!tokens_.at(RightParen)) tokens_.failExpecting("',' or ')'");
  Expr* result = check(std::span(arguments_).subspan(first));
  arguments_.resize(first);
  tokens_.advance();
  return result;
}

// postfix: { '[' expression ']' [ arguments ] | '.' name [ arguments ] | '++' | '--' }
Expr* Parser::parsePostfix(Expr* expr) {
  constexpr EnumSet<TokenKind, std::uint64_t> kPostfixes{LeftBracket, Dot, PlusPlus, MinusMinus};
  if (!kPostfixes.has(tokens_.current().kind)) return expr;
  for (Nesting nesting(*this); kPostfixes.has(tokens_.current().kind); nesting.deepen()) {
    const Token op = tokens_.advance();
    if (op.is(LeftBracket)) {
      expr = checkIndex(context_, expr, parseExpression(), op.subject());
      tokens_.expect(RightBracket);
      if (expr->type->is(TypeKind::Subroutine) && tokens_.at(LeftParen))
        expr =
            parseArguments([&](std::span<Expr*> arguments) { return checkSubroutineCall(context_, expr, arguments); });
    } else if (op.is(Dot)) {
      if (!tokens_.at(Identifier)) tokens_.failExpecting("a member's name or a swizzle");
      const Token name = tokens_.advance();
      const auto checkMethodCall = [&](std::span<Expr*> arguments) {
        return checkMethod(context_, expr, arguments, name.subject());
      };
      expr = tokens_.at(LeftParen) ? parseArguments(checkMethodCall)
                                   : checkSelection(context_, expr, name.name, name.location);
    } else {
      expr = checkUnary(context_, op.is(PlusPlus) ? Op::PostIncrement : Op::PostDecrement, expr, op.subject());
    }
  }
  return expr;
}

Expr* Parser::parseConstructor(const TypeSpecifier& type) {
  const Type* constructed = typeOf(context_, type, {});
  return parseArguments(
      [&](std::span<Expr*> arguments) { return checkConstructor(context_, constructed, arguments, type.at); });
}

// primary: literal | name | name arguments | type arguments | '(' expression ')'
Expr* Parser::parsePrimary() {
  if (pendingConstructor_) return parseConstructor(*std::exchange(pendingConstructor_, nullptr));
  if (tokens_.at(Number)) return checkNumber(context_, tokens_.advance().subject());
  if (tokens_.at(LeftParen))
    return context_.language.isEnabled(Extension::NV_explicit_typecast) ? parseCastOrParenthesized()
                                                                        : parseParenthesized();
  if (atType()) return parseConstructor(parseTypeSpecifier());
  if (tokens_.atName()) {
    const Token name = tokens_.advance();
    if (!tokens_.at(LeftParen)) return checkName(context_, name.name, name.location);
    return parseArguments(
        [&](std::span<Expr*> arguments) { return checkCall(context_, name.name, arguments, name.location); });
  }
  if (tokens_.at(String)) return checkString(context_, tokens_.advance().subject());
  const Keyword& keyword = tokens_.keyword();
  if (keyword.word == Word::True || keyword.word == Word::False) {
    return context_.build.scalar(Scalar::Bool, Value::ofBool(keyword.word == Word::True), tokens_.advance().location);
  }
  if (keyword.word != Word::Flag || static_cast<Flag>(keyword.value) != Flag::NonUniform)
    tokens_.failExpecting("an expression");
  const Subject at = tokens_.advance().subject();
  return parseArguments([&](std::span<Expr*> arguments) { return checkNonUniform(context_, arguments, at); });
}

// cast: '(' type-specifier ')' unary
Expr* Parser::parseCastOrParenthesized() {
  const Nesting nesting(*this);
  tokens_.advance();
  const TypeSpecifier type = atType() ? parseTypeSpecifier() : TypeSpecifier{};
  if (type.base && tokens_.accept(RightParen)) {
    const Type* target = typeOf(context_, type, {});
    return checkCast(context_, target, parseUnary(), type.at);
  }
  const ScopedValue pending(pendingConstructor_, type.base ? &type : nullptr);
  Expr* expr = parseExpression();
  tokens_.expect(RightParen);
  return expr;
}

Expr* Parser::parseParenthesized() {
  tokens_.expect(LeftParen);
  Expr* expr = parseExpression();
  tokens_.expect(RightParen);
  return expr;
}

}  // namespace spry::glsl

#include <algorithm>
#include <limits>

#include "front/common/operator_tokens.h"
#include "front/hlsl/expr/access.h"
#include "front/hlsl/expr/literals.h"
#include "front/hlsl/parse/parser.h"
#include "front/hlsl/resources/byte_buffers.h"
#include "front/hlsl/resources/heaps.h"
#include "front/hlsl/values/assignment.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/operators.h"
#include "lex/token_text.h"
#include "preprocess/precedence.h"
#include "source/capacity.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;

constexpr OperatorTokens kOperators(Op::Remainder);

}  // namespace

// expression: assignment { ',' assignment }
Expr* Parser::parseExpression() {
  Expr* expr = parseAssignment();
  while (tokens_.at(Comma)) {
    const Subject at = tokens_.advance().subject();
    expr = checkBinary(context_, Op::Comma, expr, parseAssignment(), at);
  }
  return expr;
}

// The expression after an opening bracket.
Expr* Parser::parseEnclosed(TokenKind closer) {
  const ScopedValue inAngles(enclosure_.isInAngles, false);
  Expr* expr = parseExpression();
  tokens_.expect(closer);
  return expr;
}

// assignment: conditional [ assignment-operator assignment ]
Expr* Parser::parseAssignment() {
  const Nesting nesting(*this);
  Expr* target = parseConditional();
  if (!isAssignment(tokens_.current().kind)) return target;
  const Token token = tokens_.advance();
  const Subject at = token.subject();
  Expr* value = tokens_.at(LeftBrace) && token.is(Equal)
                    ? checkInitializer(context_, parseInitializer(), target->type, at)
                    : parseAssignment();
  if (Expr* result = callOperator(at.token(), target, std::span(&value, 1), at)) return result;
  return checkAssignment(context_, kOperators[token.kind], target, value, at);
}

// conditional: binary [ '?' expression ':' assignment ]
Expr* Parser::parseConditional() {
  Expr* condition = parseBinary(1);
  if (!tokens_.at(Question)) return condition;
  const Subject at = tokens_.advance().subject();
  Expr* whenTrue = parseEnclosed(Colon);
  return checkConditional(context_, condition, whenTrue, parseAssignment(), at);
}

// binary: unary { operator unary }, grouped by precedence
Expr* Parser::parseBinary(int lowestPrecedence) {
  Expr* left = parseUnary();
  std::optional<Nesting> nesting;
  while (precedenceOf(tokens_.current().kind) >= lowestPrecedence &&
         !(enclosure_.isInAngles && (tokens_.at(Greater) || tokens_.at(ShiftRight)))) {
    const Token token = tokens_.advance();
    Expr* right = parseBinary(precedenceOf(token.kind) + 1);
    const Expr* before = left;
    Expr* overloaded = callOperator(token.text(), left, std::span(&right, 1), token.subject());
    left = overloaded ? overloaded : checkBinary(context_, kOperators[token.kind], left, right, token.subject());
    // A chain that leads through calls or conversions is as deep as it is long.
    if (left->operandCount > 0 && (!isBinary(left->op) || left->operand() != before))
      nesting ? nesting->deepen() : void(nesting.emplace(*this));
  }
  return left;
}

// unary: postfix | ( '+' | '-' | '!' | '~' | '++' | '--' | '(' type-name ')' ) unary
Expr* Parser::parseUnary() {
  constexpr EnumSet<TokenKind, std::uint64_t> kPrefixes{LeftParen, Plus, Minus, Bang, Tilde, PlusPlus, MinusMinus};
  constexpr EnumSet<TokenKind, std::uint64_t> kPostfixes{Dot, LeftBracket, LeftParen, PlusPlus, MinusMinus};
  if (!kPrefixes.has(tokens_.current().kind)) {
    Expr* primary = parsePrimary();
    return kPostfixes.has(tokens_.current().kind) ? parsePostfix(primary) : primary;
  }
  const Token token = tokens_.current();
  const Subject at = token.subject();
  if (token.is(LeftParen)) {
    const Nesting nesting(*this);
    tokens_.advance();
    const Position start = tokens_.position();
    if (const std::optional<WrittenType> written = tryTypeName(); written && tokens_.accept(RightParen)) {
      const Type* type = complete(written->type, at);
      return checkCast(context_, parseUnary(), type, at);
    }
    tokens_.seek(start);
    return parsePostfix(parseEnclosed(RightParen));
  }
  const Nesting nesting(*this);
  tokens_.advance();
  Expr* operand = parseUnary();
  if (Expr* result = callOperator(at.token(), operand, {}, at)) return result;
  if (token.is(PlusPlus) || token.is(MinusMinus))
    return checkIncrement(context_, token.is(PlusPlus) ? Op::PreIncrement : Op::PreDecrement, operand, at);
  if (token.is(Plus)) return checkPlus(context_, operand, at);
  return checkUnary(context_, token.is(Minus) ? Op::Negate : token.is(Bang) ? Op::LogicalNot : Op::BitNot, operand, at);
}

// postfix: primary { '[' expression ']' | '.' member | arguments | '++' | '--' }
Expr* Parser::parsePostfix(Expr* expr) {
  for (Nesting nesting(*this);; nesting.deepen()) {
    const Token token = tokens_.current();
    const Subject at = token.subject();
    if (tokens_.accept(Dot)) {
      expr = parseMember(expr);
    } else if (tokens_.accept(LeftBracket)) {
      Expr* index = parseEnclosed(RightBracket);
      Expr* overloaded = callOperator("[]", expr, std::span(&index, 1), at);
      expr = overloaded ? overloaded : checkIndex(context_, expr, index, at);
    } else if (token.is(LeftParen) && (!token.startsLine || expr->isError() || classScopeOf(expr->type))) {
      Expr* overloaded = callOperator("()", expr, parseArguments(), at);
      expr = overloaded ? overloaded : expr->isError() ? expr : context_.fail(at, Problem::NotCallable, expr->type);
    } else if (tokens_.accept(PlusPlus) || tokens_.accept(MinusMinus)) {
      Expr* overloaded = callOperator(at.token(), expr, std::array{Steps(context_, at).integer(0)}, at);
      expr = overloaded
                 ? overloaded
                 : checkIncrement(context_, token.is(PlusPlus) ? Op::PostIncrement : Op::PostDecrement, expr, at);
    } else {
      return expr;
    }
  }
}

// primary: literal | 'this' | sizeof | type constructor-arguments | name [ arguments ]
Expr* Parser::parsePrimary() {
  const Token token = tokens_.current();
  if (tokens_.accept(Number)) {
    if (token.text() != "1." || !tokens_.at(Hash) || tokens_.peek().text() != "INF")
      return checkNumber(context_, token);
    tokens_.seek(tokens_.position() + 2);
    return Steps(context_, token.subject()).real(std::numeric_limits<double>::infinity());
  }
  if (tokens_.accept(Stray)) return checkCharacter(context_, token);
  if (token.is(String)) {
    std::string text;
    while (tokens_.at(String)) text += decodeString(tokens_.advance().subject(), context_.diagnostics);
    return context_.build.string(context_.names.intern(text), token.location);
  }
  const std::uint32_t truth = tokens_.keyword().value;
  if (tokens_.accept(Word::Boolean)) return context_.build.scalar(Scalar::Bool, {truth}, token.location);
  if (tokens_.accept(Word::This)) {
    ++dependentNames_;
    Expr* object = thisObject(token.location);
    return object ? object : context_.fail(token.subject(), Problem::ThisOutsideMethod);
  }
  if (tokens_.word() == Word::SizeOf) return parseSizeOf();
  tokens_.accept(Word::Typename);
  if (!tokens_.atName() && !tokens_.atScopeOperator() && tokens_.word() != Word::Operator)
    tokens_.failExpecting("an expression");
  return parseNamed();
}

Expr* Parser::parseNamed() {
  const Resolved name = parseName();
  const Subject at = name.token.subject();
  if (name.written.type) {
    const Type* type = complete(parseDimensions(decayedType(context_, name.written.type)), at);
    if (type->isError() && !tokens_.at(LeftParen)) return context_.build.error(at.location);
    const ExprList arguments = parseArguments();
    if (type->isUnsizedArray())
      type = context_.types.array(type->element, static_cast<std::uint32_t>(arguments.size()));
    return checkConstructor(context_, type, arguments, at);
  }
  const Entity* entity = name.entity;
  const bool isValue = entity && entity->sort <= Entity::Sort::Value;
  const bool takesTypes =
      tokens_.at(Less) &&
      (entity ? !entity->templates.empty() : at.token().starts_with("vk::") && !at.token().ends_with("Scope"));
  if (isValue) {
    Expr* value =
        useEntity(context_, *entity, entity->sort == Entity::Sort::Field ? thisObject(at.location) : nullptr, at);
    // A variable does not hide a function from a call, unless it can be called itself.
    if (!tokens_.at(LeftParen) || classScopeOf(value->type)) return value;
  }
  if (tokens_.at(LeftParen) || takesTypes) return parseCall(name);
  if (entity) return context_.fail(at, Problem::NotAValue, entity->sort == Entity::Sort::Functions ? "; call it" : "");
  if (Expr* constant = name.qualifier ? nullptr : findConstant(context_, name.token.name, at.location))
    return tellBuiltin(context_, Meaning::Kind::Variable, name.token, constant);
  if (at.token() == "ResourceDescriptorHeap" || at.token() == "SamplerDescriptorHeap")
    return tellBuiltin(context_, Meaning::Kind::Variable, name.token, useHeap(context_, at.location));
  reportUndeclared(name);
  // One error for each name and scope is enough.
  Expr* error = context_.build.error(at.location);
  if (!name.qualifier && context_.scope->function)
    context_.declare({.sort = Entity::Sort::Value,
                      .name = name.token.name,
                      .location = at.location,
                      .value = error,
                      .isUndeclared = true});
  return error;
}

// sizeof: 'sizeof' ( '(' type-name ')' | unary )
Expr* Parser::parseSizeOf() {
  const Nesting nesting(*this);
  const Subject at = tokens_.advance().subject();
  const Position start = tokens_.position();
  std::optional<WrittenType> written = tokens_.accept(LeftParen) ? tryTypeName() : std::nullopt;
  if (!written || !tokens_.accept(RightParen)) {
    const ScopedValue unevaluated(context_.flow.isUnevaluated, true);
    tokens_.seek(start);
    written = {decayedType(context_, parseUnary()->type)};
  }
  const Type* type = complete(decayedType(context_, written->type), at);
  if (type->isError()) return context_.build.error(at.location);
  if (!isPlainData(type) || !isComplete(type) || type->scalarCount > capacity::kValueScalars)
    return context_.fail(at, Problem::TypeWithoutSize, type);
  return Steps(context_, at).word(static_cast<std::uint32_t>(packedSize(type)));
}

}  // namespace spry::hlsl

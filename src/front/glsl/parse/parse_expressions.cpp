#include "base/scoped.h"
#include "front/common/operator_tokens.h"
#include "front/common/other_language.h"
#include "front/glsl/declare/declare_types.h"
#include "front/glsl/expr/access.h"
#include "front/glsl/expr/calls.h"
#include "front/glsl/expr/constructors.h"
#include "front/glsl/expr/literals.h"
#include "front/glsl/expr/operators.h"
#include "front/glsl/parse/parser.h"
#include "preprocess/precedence.h"

namespace spry::glsl {
namespace {

using enum TokenKind;

constexpr OperatorTokens kOperators(Op::Modulo);
constexpr EnumSet<TokenKind, std::uint64_t> kPostfixes{LeftBracket, Dot, PlusPlus, MinusMinus};
constexpr auto kPrefixes = [] {
  std::array<Op, ordinal(Count)> operations{};
  for (const auto& [kind, op] : {std::pair{Plus, Op::Add},
                                 {Minus, Op::Negate},
                                 {Bang, Op::LogicalNot},
                                 {Tilde, Op::BitNot},
                                 {PlusPlus, Op::PreIncrement},
                                 {MinusMinus, Op::PreDecrement}}) {
    operations[ordinal(kind)] = op;
  }
  return operations;
}();

}  // namespace

// expression: assignment { ',' assignment }
Expr* Parser::parseExpression() {
  Expr* expr = parseAssignment();
  while (tokens_.at(Comma)) {
    const Subject at = tokens_.advance().subject();
    expr = checkComma(context_, expr, parseAssignment(), at);
  }
  return expr;
}

// Most operands have no operator before or after them. So each rule is split into a test, which is inline, and the
// rest.
[[gnu::always_inline]] inline Expr* Parser::parseOperand() {
  if (kPrefixes[ordinal(tokens_.current().kind)] != Op::Error) return parsePrefixed();
  Expr* expr = parsePrimary();
  return kPostfixes.has(tokens_.current().kind) ? parsePostfix(expr) : expr;
}

// binary: unary { operator unary }, grouped by precedence
[[gnu::always_inline]] inline Expr* Parser::parseBinary(int lowestPrecedence) {
  Expr* first = parseOperand();
  return precedenceOf(tokens_.current().kind) >= lowestPrecedence ? parseOperators(first, lowestPrecedence) : first;
}

// assignment: conditional [ assignment-operator assignment ]
Expr* Parser::parseAssignment() {
  const Nesting nesting(*this);
  Expr* target = parseBinary(1);
  if (tokens_.at(Question)) target = parseBranches(target);
  if (!isAssignment(tokens_.current().kind)) return target;
  const Token op = tokens_.advance();
  return checkAssignment(context_, kOperators[op.kind], target, parseAssignment(), op.subject());
}

// conditional: binary [ '?' expression ':' assignment ]
Expr* Parser::parseConditional() {
  Expr* condition = parseBinary(1);
  return tokens_.at(Question) ? parseBranches(condition) : condition;
}

Expr* Parser::parseBranches(Expr* condition) {
  const Subject at = tokens_.advance().subject();
  const ScopedValue controls(context_.flow.controls, context_.flow.controls + 1);
  Expr* whenTrue = parseExpression();
  tokens_.expect(Colon);
  return checkConditional(context_, condition, whenTrue, parseAssignment(), at);
}

// type-argument: type-specifier | binary
Expr* Parser::parseTypeArgument(int lowestPrecedence) {
  if (!atType() || (tokens_.word() != Word::SpirvType && tokens_.peek().is(LeftParen)))
    return parseBinary(lowestPrecedence);
  const TypeSpecifier type = parseTypeSpecifier();
  return context_.build.node(Op::TypeName, typeOf(context_, type, {}), type.at.location);
}

Expr* Parser::parseOperators(Expr* left, int lowestPrecedence) {
  do {
    const TokenKind kind = tokens_.current().kind;
    const Location location = tokens_.current().location;
    tokens_.advance();
    Expr* right = parseBinary(precedenceOf(kind) + 1);
    left = checkBinary(context_, kOperators[kind], left, right, {location, spelling(kind)});
  } while (precedenceOf(tokens_.current().kind) >= lowestPrecedence);
  return left;
}

// unary: ( '+' | '-' | '!' | '~' | '++' | '--' ) unary | primary postfix
Expr* Parser::parsePrefixed() {
  const Nesting nesting(*this);
  const Token op = tokens_.advance();
  return checkUnary(context_, kPrefixes[ordinal(op.kind)], parseOperand(), op.subject());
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
  if (!tokens_.at(RightParen)) tokens_.failExpecting({"',' or ')'", RightParen});
  Expr* result = check(std::span(arguments_).subspan(first));
  arguments_.resize(first);
  tokens_.advance();
  return result;
}

// postfix: { '[' expression ']' [ arguments ] | '.' name [ arguments ] | '++' | '--' }
Expr* Parser::parsePostfix(Expr* expr) {
  for (Nesting nesting(*this); kPostfixes.has(tokens_.current().kind); nesting.deepen()) {
    const Token op = tokens_.advance();
    if (op.is(LeftBracket)) {
      expr = checkIndex(context_, expr, parseExpression(), op.subject());
      tokens_.expect(RightBracket);
      if (expr->type->is(TypeKind::Subroutine) && tokens_.at(LeftParen))
        expr =
            parseArguments([&](std::span<Expr*> arguments) { return checkSubroutineCall(context_, expr, arguments); });
    } else if (op.is(Dot)) {
      if (context_.observer) context_.observer->selected(expr->type, std::nullopt, op.location);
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
  return parseArguments([&](std::span<Expr*> arguments) {
    // In Vulkan, `texture2D` and its kin have become types.
    const bool isOldLookup =
        constructed->isImage() && constructed->image.kind == ImageKind::Texture && arguments.size() > 1;
    if (isOldLookup) return context_.fail(type.at, Problem::TypeInVulkan, adviceInGlsl("texture2D"));
    return checkConstructor(context_, constructed, arguments, type.at);
  });
}

Expr* Parser::parseNumber() {
  const Name text = tokens_.current().name;
  const Location location = tokens_.current().location;
  tokens_.advance();
  if (const KnownNumber* known = numbers_.get(text))
    return context_.build.constant(known->type, known->value, location);
  Expr* number = checkNumber(context_, {location, text.text()});
  // A suffix has a gate, which must be checked each time.
  if (number->isConstant() && isDigit(text.text().back()) && bitsOf(number->type->scalar) == 32)
    numbers_[text] = context_.arena.make(KnownNumber{number->type, number->values});
  return number;
}

// primary: literal | name | name arguments | type arguments | '(' expression ')'
Expr* Parser::parsePrimary() {
  if (pendingConstructor_) return parseConstructor(*std::exchange(pendingConstructor_, nullptr));
  if (tokens_.at(Number)) return parseNumber();
  if (tokens_.at(LeftParen))
    return context_.language.isEnabled(Extension::NV_explicit_typecast) ? parseCastOrParenthesized() : parseGroup();
  if (atType()) return parseConstructor(parseTypeSpecifier());
  if (tokens_.atName()) {
    const Name name = tokens_.current().name;
    const Location location = tokens_.current().location;
    tokens_.advance();
    if (!tokens_.at(LeftParen)) return checkName(context_, name, location);
    return parseArguments([&](std::span<Expr*> arguments) { return checkCall(context_, name, arguments, location); });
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
    return checkCast(context_, target, parseOperand(), type.at);
  }
  const ScopedValue pending(pendingConstructor_, type.base ? &type : nullptr);
  Expr* expr = parseExpression();
  tokens_.expect(RightParen);
  return expr;
}

// group: '(' expression ')'. What would be a cast in other languages gets one error.
Expr* Parser::parseGroup() {
  tokens_.advance();
  const Subject first = tokens_.current().subject();
  const bool isCast = atType() && tokens_.peek().is(RightParen);
  if (isCast) {
    tokens_.advance();
    context_.report(first, Problem::CStyleCast, first.token(), first.token());
  }
  Expr* expr = isCast ? context_.build.error(first.location) : parseExpression();
  tokens_.expect(RightParen);
  if (!isCast && !(expr->isError() && !tokens_.current().startsLine &&
                   (tokens_.at(Identifier) || tokens_.at(Number) || tokens_.at(LeftParen))))
    return expr;
  const Nesting nesting(*this);
  parseOperand();
  return expr;
}

Expr* Parser::parseParenthesized() {
  tokens_.expect(LeftParen);
  Expr* expr = parseExpression();
  tokens_.expect(RightParen);
  return expr;
}

}  // namespace spry::glsl

#include <algorithm>

#include "front/common/other_language.h"
#include "front/hlsl/expr/access.h"
#include "front/hlsl/parse/parser.h"

namespace spry::hlsl {

using enum TokenKind;

// A generated shader may have many thousands of variables.
constexpr int kMostOwnersTried = 1000;

Parser::Replay::Replay(Parser& parser, Position position, Scope* scope, bool isInTemplate)
    : parser_(parser),
      resume_(parser.tokens_.position()),
      nesting_(parser),
      scope_(parser.context_.scope, scope),
      flow_(parser.context_.flow, {}),
      enclosure_(parser.enclosure_, {.isInTemplate = isInTemplate}) {
  parser.tokens_.seek(position);
}

// identifier: name | 'operator' ( punctuator | '(' ')' | '[' ']' )
Token Parser::parseIdentifier() {
  if (tokens_.word() != Word::Operator) return tokens_.expectName();
  Token name = tokens_.advance();
  const Token symbol = tokens_.current();
  if (symbol.kind < LeftParen) tokens_.failExpecting("an operator");
  tokens_.advance();
  const std::string_view closer = symbol.is(LeftParen)     ? tokens_.expect(RightParen).text()
                                  : symbol.is(LeftBracket) ? tokens_.expect(RightBracket).text()
                                                           : "";
  name.name = context_.names.intern(format("operator{}{}", symbol.text(), closer));
  return name;
}

// Also reads the arguments that make a template a type or a variable.
void Parser::resolve(Resolved& name) {
  Entity*& entity = name.entity;
  const Name written = name.token.name;
  entity = name.qualifier ? context_.scopes.findInside(*name.qualifier, written)
                          : context_.scopes.find(context_.scope, written);
  if (entity && entity->generic && tokens_.at(Less))
    entity = instantiate(*entity->generic, parseTemplateArguments(), name.token.subject());
  if (entity && entity->sort == Entity::Sort::Type) name.written = entity->written;
  // A variable may have the name of a built-in type, which stays a type where only that can stand.
  const bool mayBeBuiltin = !entity || (entity->sort <= Entity::Sort::Field && tokens_.atName());
  if (mayBeBuiltin && (!name.qualifier || name.qualifier == context_.globalScope))
    name.written = parseBuiltinType(name.token);
}

// name: [ '::' ] identifier [ template-arguments ] { '::' identifier [ template-arguments ] }
Parser::Resolved Parser::parseName() {
  const Position start = tokens_.position();
  if (lastName_.start == start && lastName_.scope == context_.scope) {
    tokens_.seek(lastName_.end);
    return lastName_.name;
  }
  const Nesting nesting(*this);
  Resolved name{{}, tokens_.acceptScopeOperator() ? context_.globalScope : nullptr};
  while (true) {
    name = {parseIdentifier(), name.qualifier};
    resolve(name);
    if (!tokens_.acceptScopeOperator()) break;
    tokens_.accept(Word::Template);
    const Type* type = name.written.type;
    Scope* inner = type && type->source ? type->source->scope : name.entity ? name.entity->inner : nullptr;
    // What is built in there has the namespace as part of its name.
    if (name.token.text() == "vk" && (!inner || !context_.scopes.findInside(*inner, tokens_.current().name))) {
      const Token member = tokens_.expectName();
      name = {member};
      name.token.name = context_.names.intern(format("vk::{}", member.name));
      resolve(name);
      break;
    }
    if (!inner) {
      if (!type || !type->isError())
        context_.error(name.token.subject(), "unknown-type", "this is no namespace, struct or enum");
      throw SyntaxError{};
    }
    name.qualifier = inner;
  }
  if (name.written.type) lastName_ = {start, tokens_.position(), context_.scope, name};
  return name;
}

// What to write in place of a name that is not declared: "; " and the advice, or nothing.
std::string Parser::adviseOnUnknown(const Resolved& name, const NearMiss& nearMiss, bool mayBeMember) {
  std::string advice = name.qualifier ? "" : adviceInHlsl(name.token.text());
  int triesLeft = name.qualifier || !mayBeMember ? 0 : kMostOwnersTried;
  forEachVisibleName(name, [&](std::string_view known) {
    if (!advice.empty() || triesLeft-- <= 0) return;
    const Entity* entity = context_.scopes.find(context_.scope, context_.names.intern(known));
    const Type* type = entity->variable ? entity->variable->type : entity->uniform ? entity->uniform->type : nullptr;
    const Scope* members = type && entity->sort <= Entity::Sort::Uniform ? classScopeOf(type) : nullptr;
    if (members && context_.scopes.findInside(*members, name.token.name))
      advice = format("; it is a member, so write '{}.{}'", known, name.token.name);
  });
  const auto isItsBlock = [&](const Variable* global) {
    return global->type->isBlock() && global->type->record->name == name.token.name;
  };
  if (advice.empty() && mayBeMember && std::ranges::any_of(context_.unit.globals, isItsBlock))
    advice = "; a cbuffer's members are named by themselves, without it";
  return advice.empty() ? format("{}", nearMiss) : advice;
}

// The name in a declaration, which is qualified if it defines a member outside its struct or namespace.
Parser::Resolved Parser::parseDeclaredName() {
  const Entity* entity = tokens_.atName() && tokens_.peek().is(Less)
                             ? context_.scopes.find(context_.scope, tokens_.current().name)
                             : nullptr;
  const bool isQualified =
      tokens_.atScopeOperator(1) || (entity && entity->generic && entity->generic->sort == Template::Sort::Class);
  return isQualified ? parseName() : Resolved{parseIdentifier()};
}

}  // namespace spry::hlsl

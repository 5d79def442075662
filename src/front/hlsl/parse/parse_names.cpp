#include <algorithm>
#include <utility>

#include "front/common/other_language.h"
#include "front/hlsl/expr/access.h"
#include "front/hlsl/parse/parser.h"
#include "front/hlsl/values/intrinsics.h"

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
      enclosure_(parser.enclosure_, {.isInTemplate = isInTemplate}),
      dependentNames_(parser.dependentNames_, 0) {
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

// component: [ 'vk' '::' ] identifier. What is built in there has the namespace as part of its name.
Parser::Resolved Parser::parseComponent(Scope* qualifier) {
  Resolved name{parseIdentifier(), qualifier};
  if (!tokens_.at(Colon) || name.token.text() != "vk" || !tokens_.atScopeOperator()) return name;
  const Entity* own = lookUp(name);
  if (own && (!own->inner || context_.scopes.findInside(*own->inner, tokens_.peek(2).name))) return name;
  tokens_.acceptScopeOperator();
  tokens_.accept(Word::Template);
  name = {tokens_.expectName()};
  name.token.name = context_.names.intern(format("vk::{}", name.token.name));
  return name;
}

Entity* Parser::lookUp(const Resolved& name) {
  const Name written = name.token.name;
  if (name.qualifier) return context_.scopes.findInside(*name.qualifier, written);
  Entity* entity = context_.scopes.find(context_.scope, written);
  if (entity || !context_.scope->isInTemplate) return entity;
  // C++ asks for `this` before a member of a dependent base. Where the name can mean nothing else, it may be left out.
  entity = context_.scopes.find(context_.scope, written, true);
  return entity && !isIntrinsic(context_, written) ? entity : nullptr;
}

// Also reads the arguments that make a template a type or a variable.
void Parser::resolve(Resolved& name) {
  Entity*& entity = name.entity;
  entity = lookUp(name);
  if (entity && entity->hidden && (tokens_.atName() || tokens_.atScopeOperator())) entity = entity->hidden;
  const bool isTemplate = entity && (entity->generic || entity->sort == Entity::Sort::Template) && tokens_.at(Less);
  if (context_.observer && isTemplate) tellUsed(context_, *entity, name.token.location);
  if (entity && !name.qualifier && entity->home->isInTemplate && !entity->hasFixedType) ++dependentNames_;
  if (isTemplate && entity->generic) {
    entity = instantiate(*entity->generic, parseTemplateArguments(entity->generic), name.token.subject());
  } else if (isTemplate) {
    // It is a parameter that stands for a built-in template.
    name.token.name = std::exchange(entity, nullptr)->pattern->name;
  }
  if (entity && entity->sort == Entity::Sort::Type) name.written = entity->written;
  if (entity && entity->requirements)
    context_.stageUses.spirvModes.emplace_back(context_.function(), entity->requirements);
  // A variable may have the name of a built-in type, which stays a type where only that can stand.
  const bool mayBeBuiltin = !entity || (entity->sort <= Entity::Sort::Field && tokens_.atName());
  if (mayBeBuiltin && (!name.qualifier || name.qualifier == context_.globalScope))
    name.written = parseBuiltinType(name.token);
  if (context_.observer && !isTemplate) tellResolved(name);
}

void Parser::tellResolved(const Resolved& name) {
  const Location at = name.token.location;
  if (name.written.type && (!name.entity || name.entity->sort != Entity::Sort::Type))
    return context_.observer->used({Meaning::Kind::Type, name.token.name, Location::None, name.written.type}, at);
  if (name.entity) (tokens_.at(LeftParen) ? tellUsedBeforeArguments : tellUsed)(context_, *name.entity, at);
}

// The scope whose members follow `name::`.
Scope* Parser::enter(const Resolved& name) {
  const Subject at = name.token.subject();
  const Type* type = complete(name.written.type, at);
  const SourceType* source = type ? type->source : nullptr;
  Scope* inner = source ? source->scope : name.entity ? name.entity->inner : nullptr;
  if (source && source->instance && !source->instance->hasDefinition) {
    requireComplete(context_, type, at);
  } else if (inner) {
    return inner;
  } else if (!type || !type->isError()) {
    context_.report(at, Problem::NotAScope);
  }
  throw SyntaxError{};
}

// name: [ '::' ] component [ template-arguments ] { '::' [ 'template' ] component [ template-arguments ] }
Parser::Resolved Parser::parseName() {
  const Position start = tokens_.position();
  if (lastName_.start == start && lastName_.scope == context_.scope) {
    tokens_.seek(lastName_.end);
    dependentNames_ += lastName_.isDependent ? 1 : 0;
    return lastName_.name;
  }
  const Nesting nesting(*this);
  const std::uint32_t dependentBefore = dependentNames_;
  Resolved name = parseComponent(tokens_.acceptScopeOperator() ? context_.globalScope : nullptr);
  for (resolve(name); tokens_.acceptScopeOperator(); resolve(name)) {
    Scope* qualifier = enter(name);
    if (context_.observer) tellSelected(context_, nullptr, qualifier, tokens_.previous().location);
    tokens_.accept(Word::Template);
    name = parseComponent(qualifier);
  }
  if (name.written.type || name.entity)
    lastName_ = {start, tokens_.position(), context_.scope, name, dependentNames_ != dependentBefore};
  return name;
}

// Where the definition of a member of `home` looks for names, if it is written outside that.
Scope* Parser::scopeOfDefinition(Scope& home, Scope& written) {
  if (!written.isInTemplate) return &home;
  // It may call the parameters of its template by other names.
  Scope* scope = context_.scopes.open(&home);
  context_.scopes.addImport(*scope, written);
  return scope;
}

void Parser::reportUndeclared(const Resolved& name) {
  NearMiss nearMiss(name.token.text());
  forEachVisibleName(name, [&](std::string_view known) { nearMiss.consider(known); });
  context_.report(name.token.subject(), Problem::UndeclaredIdentifier, adviseOnUnknown(name, nearMiss, true));
}

// What to write in place of a name that is not declared.
Hint Parser::adviseOnUnknown(const Resolved& name, const NearMiss& nearMiss, bool mayBeMember) {
  if (!context_.wantsAdvice()) return {};
  for (const Scope* scope = name.qualifier ? name.qualifier : context_.scope; scope;
       scope = name.qualifier ? nullptr : scope->parent) {
    const Entity* later = context_.scopes.findOwn(*scope, name.token.name);
    if (later && !context_.scopes.isVisible(*later))
      return {"; it is declared later, and a template sees only what comes before it"};
  }
  Hint advice = name.qualifier ? Hint{} : adviceInHlsl(name.token.text());
  int triesLeft = name.qualifier || !mayBeMember ? 0 : kMostOwnersTried;
  forEachVisibleName(name, [&](std::string_view known) {
    if (!advice.text.empty() || triesLeft-- <= 0) return;
    const Entity* entity = context_.scopes.find(context_.scope, context_.names.intern(known));
    const Type* type = entity->variable ? entity->variable->type : entity->uniform ? entity->uniform->type : nullptr;
    const Scope* members = type && entity->sort <= Entity::Sort::Uniform ? classScopeOf(type) : nullptr;
    if (members && context_.scopes.findInside(*members, name.token.name))
      advice = {format("; it is a member, so write '{}.{}'", known, name.token.name), name.token.text(),
                format("{}.{}", known, name.token.name)};
  });
  const auto isItsBlock = [&](const Variable* global) {
    return global->type->isBlock() && global->type->record->name.text().ends_with(name.token.text()) &&
           (global->name ? global->name : global->type->record->name) == name.token.name;
  };
  if (advice.text.empty() && mayBeMember && std::ranges::any_of(context_.unit.globals, isItsBlock))
    advice.text = "; a cbuffer's members are named by themselves, without it";
  return advice.text.empty() ? Hint(nearMiss) : advice;
}

// The name in a declaration, which is qualified if it defines a member outside its struct or namespace.
Parser::Resolved Parser::parseDeclaredName() {
  const Entity* entity = tokens_.atName() && tokens_.peek().is(Less)
                             ? context_.scopes.find(context_.scope, tokens_.current().name)
                             : nullptr;
  const bool isQualified = tokens_.atScopeOperator() || tokens_.atScopeOperator(1) ||
                           (entity && entity->generic && entity->generic->sort == Template::Sort::Class);
  return isQualified ? parseName() : Resolved{parseIdentifier()};
}

}  // namespace spry::hlsl

#include "front/hlsl/expr/access.h"
#include "front/hlsl/parse/parser.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;

// The template whose parameters the arguments in angle brackets are for, if the name leaves no choice.
const Template* onlyTemplateOf(const Entity* overloads) {
  return overloads && overloads->templates.size() == 1 ? *overloads->templates.begin() : nullptr;
}

}  // namespace

// arguments: '(' [ assignment { ',' assignment } ] ')'
ExprList Parser::parseArguments() {
  const ScopedValue inAngles(enclosure_.isInAngles, false);
  ExprList arguments;
  tokens_.expect(LeftParen);
  for (bool hasMore = !tokens_.at(RightParen); hasMore; hasMore = tokens_.accept(Comma))
    arguments.push(parseAssignment());
  tokens_.expect(RightParen);
  return arguments;
}

// call: name [ template-arguments ] arguments
Expr* Parser::parseCall(const Resolved& name) {
  const Subject at = name.token.subject();
  const bool namesInstance = tokens_.at(Less);
  const std::uint32_t dependentBefore = dependentNames_;
  const Arguments given = namesInstance ? parseTemplateArguments(onlyTemplateOf(name.entity)) : Arguments();
  const ExprList arguments = parseArguments();
  const bool isDependent = context_.scope->isInTemplate && dependentNames_ != dependentBefore;
  const auto isCallable = [](const Entity* found) { return found && found->sort == Entity::Sort::Functions; };
  const Entity* entity = name.entity;
  // A variable does not hide the functions of the scopes round it.
  for (const Scope* scope = name.entity && !name.qualifier ? context_.scope : nullptr; scope && !isCallable(entity);
       scope = scope->parent)
    entity = context_.scopes.findInside(*scope, name.token.name);
  const bool mayBeBuiltin = !name.qualifier || name.qualifier == context_.globalScope;
  Overloads overloads;
  if (isCallable(entity)) overloads.push({entity});
  if (!name.qualifier) addAssociated(overloads, name.token.name, arguments, isDependent);
  if (!overloads.empty()) {
    const bool hasRival = mayBeBuiltin && !namesInstance && isIntrinsic(context_, name.token.name);
    if (Expr* call = callOverloads(overloads, thisObject(at.location), namesInstance ? &given : nullptr, arguments, at,
                                   hasRival))
      return call;
  }
  if (Expr* call = mayBeBuiltin
                       ? callIntrinsic(context_, name.token.name, at, arguments, completeForIntrinsic(given, at))
                       : nullptr)
    return tellBuiltin(context_, Meaning::Kind::Function, name.token, call);
  if (name.entity)
    return name.entity->value && name.entity->value->isError() ? name.entity->value
                                                               : context_.fail(at, Problem::NotAFunction);
  NearMiss nearMiss(at.token());
  forEachVisibleName(name, [&](std::string_view known) { nearMiss.consider(known); });
  suggestIntrinsics(context_, nearMiss);
  return context_.fail(at, Problem::UndeclaredFunction, adviseOnUnknown(name, nearMiss));
}

// member: [ 'template' ] [ base '::' ] identifier [ [ template-arguments ] arguments ]
Expr* Parser::parseMember(Expr* object) {
  const Scope* scope = classScopeOf(object->type);
  if (context_.observer) tellSelected(context_, object->type, scope, tokens_.previous().location);
  tokens_.accept(Word::Template);
  Resolved name = scope && tokens_.atScopeOperator(1)
                      ? parseName()
                      : Resolved{tokens_.word() == Word::Operator ? parseIdentifier() : tokens_.expect(Identifier)};
  const Subject at = name.token.subject();
  if (scope && !name.qualifier) name.entity = context_.scopes.findInside(*scope, name.token.name);
  if (context_.observer && name.entity && !name.qualifier) tellUsed(context_, *name.entity, at.location);
  const Entity* methods = name.entity && name.entity->sort == Entity::Sort::Functions ? name.entity : nullptr;
  const bool namesInstance =
      tokens_.at(Less) && (methods ? !methods->templates.empty() : kindOf(object->type) == Kind::ByteBuffer);
  if (!namesInstance && (!tokens_.at(LeftParen) || (name.entity && !methods))) {
    const bool isOfBase = name.qualifier && name.entity && name.entity->sort <= Entity::Sort::Value;
    return isOfBase ? useEntity(context_, *name.entity, object, at) : checkDot(context_, object, name.token);
  }
  const Arguments given = namesInstance ? parseTemplateArguments(onlyTemplateOf(methods)) : Arguments();
  ExprList arguments = parseArguments();
  if (methods) return callOverloads({{methods}}, object, namesInstance ? &given : nullptr, arguments, at);
  if (scope) return checkDot(context_, object, name.token);
  arguments.insert(0, {object});
  return tellBuiltin(context_, Meaning::Kind::Function, name.token,
                     callMethod(context_, name.token, arguments, completeForIntrinsic(given, at)));
}

std::vector<TemplateArgument> Parser::completeForIntrinsic(ArgumentSpan given, Subject at) {
  std::vector<TemplateArgument> arguments = plainArguments(given);
  for (TemplateArgument& argument : arguments) {
    argument.type = argument.type ? complete(argument.type, at) : context_.fail(at, Problem::TakesNoTemplate)->type;
  }
  return arguments;
}

// Null outside a method.
Expr* Parser::thisObject(Location location) {
  const Routine* routine = context_.flow.routine;
  return routine && routine->owner ? context_.build.use(routine->function->parameters[0], location) : nullptr;
}

}  // namespace spry::hlsl

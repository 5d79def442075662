// Calls of functions, methods and operators. They are the parser's business because they make instances of templates.
#include <algorithm>

#include "front/hlsl/expr/access.h"
#include "front/hlsl/expr/calls.h"
#include "front/hlsl/parse/parser.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {

using enum TokenKind;

// arguments: '(' [ assignment { ',' assignment } ] ')'
std::vector<Expr*> Parser::parseArguments() {
  const ScopedValue inAngles(enclosure_.isInAngles, false);
  std::vector<Expr*> arguments;
  tokens_.expect(LeftParen);
  for (bool hasMore = !tokens_.at(RightParen); hasMore; hasMore = tokens_.accept(Comma))
    arguments.push_back(parseAssignment());
  tokens_.expect(RightParen);
  return arguments;
}

// call: name [ template-arguments ] arguments
Expr* Parser::parseCall(const Resolved& name) {
  const Subject at = name.token.subject();
  const bool namesInstance = tokens_.at(Less);
  const TemplateArguments given = namesInstance ? parseTemplateArguments() : TemplateArguments();
  const std::vector<Expr*> arguments = parseArguments();
  const auto isCallable = [](const Entity* found) { return found && found->sort == Entity::Sort::Functions; };
  const Entity* entity = name.entity;
  // A variable does not hide the functions of the scopes round it.
  for (const Scope* scope = name.entity && !name.qualifier ? context_.scope : nullptr; scope && !isCallable(entity);
       scope = scope->parent)
    entity = context_.scopes.findInside(*scope, name.token.name);
  const bool mayBeBuiltin = !name.qualifier || name.qualifier == context_.globalScope;
  if (isCallable(entity)) {
    const bool hasRival = mayBeBuiltin && !namesInstance && isIntrinsic(context_, name.token.name);
    if (Expr* call =
            callOverloads(*entity, thisObject(at.location), namesInstance ? &given : nullptr, arguments, at, hasRival))
      return call;
  }
  if (Expr* call = mayBeBuiltin ? callIntrinsic(context_, name.token.name, at, arguments, given) : nullptr) return call;
  if (name.entity)
    return name.entity->value && name.entity->value->isError()
               ? name.entity->value
               : context_.fail(at, "not-a-function", "this is no function");
  NearMiss nearMiss(at.token());
  forEachVisibleName(name, [&](std::string_view known) { nearMiss.consider(known); });
  suggestIntrinsics(context_, nearMiss);
  return context_.fail(at, "undeclared-function", "undeclared function{}", adviseOnUnknown(name, nearMiss));
}

// member: [ 'template' ] [ base '::' ] identifier [ [ template-arguments ] arguments ]
Expr* Parser::parseMember(Expr* object) {
  tokens_.accept(Word::Template);
  const Scope* scope = classScopeOf(object->type);
  Resolved name = scope && tokens_.atScopeOperator(1)
                      ? parseName()
                      : Resolved{tokens_.word() == Word::Operator ? parseIdentifier() : tokens_.expect(Identifier)};
  const Subject at = name.token.subject();
  if (scope && !name.qualifier) name.entity = context_.scopes.findInside(*scope, name.token.name);
  const Entity* methods = name.entity && name.entity->sort == Entity::Sort::Functions ? name.entity : nullptr;
  const bool namesInstance =
      tokens_.at(Less) && (methods ? !methods->templates.empty() : kindOf(object->type) == Kind::ByteBuffer);
  if (!namesInstance && (!tokens_.at(LeftParen) || (name.entity && !methods))) {
    const bool isOfBase = name.qualifier && name.entity && name.entity->sort <= Entity::Sort::Value;
    return isOfBase ? useEntity(context_, *name.entity, object, at) : checkDot(context_, object, name.token);
  }
  const TemplateArguments given = namesInstance ? parseTemplateArguments() : TemplateArguments();
  std::vector<Expr*> arguments = parseArguments();
  if (methods) return callOverloads(*methods, object, namesInstance ? &given : nullptr, arguments, at);
  if (scope) return checkDot(context_, object, name.token);
  arguments.insert(arguments.begin(), object);
  return callMethod(context_, name.token, arguments, given);
}

Expr* Parser::callOverloads(const Entity& overloads, Expr* object, const TemplateArguments* given,
                            std::span<Expr* const> arguments, Subject at, bool mayFail) {
  const auto isError = [](const TemplateArgument& argument) { return argument.type->isError(); };
  if (std::ranges::any_of(arguments, &Expr::isError) || (given && std::ranges::any_of(*given, isError)))
    return context_.build.error(at.location);
  // What takes the arguments as they are beats all the rest.
  const std::span<Routine* const> alike = context_.overloadSets.findAlike(overloads, arguments);
  const bool isNarrowed = !given && alike.size() < overloads.routines.size();
  const auto isExact = [&](const Routine* routine) { return takesAsTheyAre(context_, *routine, arguments); };
  if (isNarrowed && std::ranges::any_of(alike, isExact)) return callRoutine(context_, alike, object, arguments, at);
  std::vector<Routine*> candidates;
  if (!given) candidates.assign(overloads.routines.begin(), overloads.routines.end());
  for (Template* generic : overloads.templates) {
    if (Routine* instance = instantiateFunction(*generic, given ? *given : TemplateArguments(), arguments, at))
      candidates.push_back(instance);
  }
  return callRoutine(context_, candidates, object, arguments, at, mayFail);
}

// Null if the shader has not given the operator a meaning for these operands.
Expr* Parser::callOperator(std::string_view symbol, Expr* object, std::span<Expr* const> arguments, Subject at) {
  const Scope* scope = classScopeOf(object->type);
  if (!scope && (arguments.empty() || !classScopeOf(arguments[0]->type))) return nullptr;
  const Name name = context_.names.intern(format("operator{}", symbol));
  if (const Entity* methods = scope ? context_.scopes.findInside(*scope, name) : nullptr)
    return callOverloads(*methods, object, nullptr, arguments, at);
  const Entity* functions = context_.scopes.find(context_.scope, name);
  if (!functions || functions->home->owner) return nullptr;
  std::vector<Expr*> operands{object};
  operands.insert(operands.end(), arguments.begin(), arguments.end());
  return callOverloads(*functions, nullptr, nullptr, operands, at);
}

// Null outside a method.
Expr* Parser::thisObject(Location location) {
  const Routine* routine = context_.flow.routine;
  return routine && routine->owner ? context_.build.use(routine->function->parameters[0], location) : nullptr;
}

}  // namespace spry::hlsl

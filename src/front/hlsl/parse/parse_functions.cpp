#include <algorithm>

#include "front/hlsl/expr/calls.h"
#include "front/hlsl/parse/parser.h"
#include "front/hlsl/values/in_place.h"

namespace spry::hlsl {

using enum TokenKind;

// function: name signature ( ';' | braces ). Returns whether it has a body.
bool Parser::parseFunction(const Specifiers& specifiers, const Resolved& name) {
  Scope* home = name.qualifier ? name.qualifier : context_.scope;
  // A prototype in a function's body names a function of the enclosing namespace.
  const bool isLocal = home->function && !home->owner;
  while (isLocal && (home->function || home->owner)) home = home->parent;
  Scope* inner = name.qualifier ? scopeOfDefinition(*home, *context_.scope) : context_.scope;
  const ScopedValue scope(context_.scope, inner);
  const auto hasObject = [](const Routine* earlier) { return earlier->owner != nullptr; };
  const bool isStatic = name.qualifier && name.entity ? std::ranges::none_of(name.entity->routines, hasObject)
                                                      : specifiers.has(Modifier::Static);
  Routine* routine = parseSignature(specifiers, name.token, isStatic ? nullptr : home->owner);
  const bool hasBody = tokens_.at(LeftBrace);
  if (hasBody && (isLocal || home->function))
    tokens_.failExpecting("';', because a function cannot be defined inside another");
  const std::size_t countBefore = context_.routines.all.size();
  routine = declareRoutine(context_, *home, name.token, routine, hasBody);
  if (context_.observer)
    context_.observer->declared(meaningOf(*routine, name.token.name, name.token.location), home->observedAs);
  if (name.qualifier && context_.routines.all.size() > countBefore)
    context_.report(name.token.subject(), Problem::MethodNotDeclared, describeRoutine(*routine));
  routine->isFromTemplate |= enclosure_.isInTemplate;
  if (!hasBody) return false;
  routine->isDefined = true;
  if (!enclosure_.isInClass && !routine->isFromTemplate) {
    parseBody(*routine);
    return true;
  }
  routine->waitingBody = tokens_.position();
  tokens_.skipBalanced();
  if (!routine->isFromTemplate) waitingMethods_.push_back(routine);
  return true;
}

// signature: '(' [ 'void' | parameter { ',' parameter } ] ')' [ 'const' ] annotations
// parameter: qualifiers type [ name ] declarator [ '=' initializer ]
Routine* Parser::parseSignature(const Specifiers& specifiers, const Token& name, const Type* owner) {
  const ScopedValue outsideMembers(enclosure_.builder, nullptr);
  const Location parenthesis = tokens_.expect(LeftParen).location;
  if (tokens_.at("void") && tokens_.peek().is(RightParen)) tokens_.advance();
  Parameters parameters;
  for (bool hasMore = !tokens_.at(RightParen); hasMore; hasMore = tokens_.accept(Comma)) {
    const Specifiers own = parseSpecifiers();
    const Declarator declarator =
        parseDeclarator(own, tokens_.atName() ? tokens_.advance() : Token{.location = own.location});
    std::optional<Initializer> value;
    std::optional<DefaultValue> unread;
    const bool hasDefault = tokens_.accept(Equal);
    // An array without a length takes that from its default.
    if (hasDefault && (enclosure_.isInTemplate || context_.dialect.declarations.followCpp) &&
        !declarator.type->isUnsizedArray()) {
      unread = DefaultValue{nullptr, tokens_.position(), context_.scope};
      const Location first = tokens_.current().location;
      tokens_.skipDefaultValue();
      if (context_.observer) context_.observer->postponed(first, tokens_.previous().location);
    } else if (hasDefault) {
      value = parseInitializer();
    }
    addParameter(context_, parameters, own, declarator, value ? &*value : nullptr, unread);
  }
  tokens_.expectEndOfHead();
  if (context_.observer) {
    const ScopeId scope = static_cast<ScopeId>(context_.scopes.newNumber());
    tellParameters(*context_.observer, parameters.variables, scope, context_.scope->observedAs, parenthesis,
                   tokens_.previous().location);
  }
  if (tokens_.at("const")) tokens_.advance();
  return newRoutine(context_, specifiers, parseDeclarator(specifiers, name), std::move(parameters), owner);
}

void Parser::parseBody(Routine& routine) {
  Function& function = *routine.function;
  routine.body = tokens_.position();
  const EnteredScope scope(context_, tokens_, *context_.scopes.open(routine.scope), tokens_.current().location);
  const ScopedValue flow(context_.flow, {&routine});
  const ScopedValue enclosure(enclosure_, {});
  context_.scope->function = &function;
  context_.scope->prefix = {};
  requireComplete(context_, complete(function.result, function.subject()), function.subject());
  // The signature could not tell, if the result was an instance whose members had not been read.
  if (hasQueryMember(function.result)) context_.report(function.subject(), Problem::BadResultType, function.result);
  for (std::size_t i = 0; i < function.parameters.size(); ++i) {
    Variable* parameter = function.parameters[i];
    requireComplete(context_, complete(parameter->type, parameter->subject()), parameter->subject());
    if (parameter->name)
      context_.declare({.name = parameter->name,
                        .location = parameter->location,
                        .variable = parameter,
                        .hasFixedType = !routine.parameters[i].specifiers.isDependent});
  }
  const int errorsBefore = context_.diagnostics.errorCount();
  function.body = parseBraces();
  context_.unit.functions.push_back(&function);
  if (!function.result->isVoid() && !function.result->isError() && !context_.flow.returnsValue &&
      context_.diagnostics.errorCount() == errorsBefore)
    context_.report(function.subject(), Problem::NeverReturns, function.result);
}

void Parser::compileWaitingBody(Routine& routine) {
  if (!routine.waitingBody) return;
  const Replay replay(*this, *routine.waitingBody, routine.scope, false);
  try {
    parseBody(routine);
  } catch (const SyntaxError&) {
    // It has been reported, and the body's end is known.
  }
  routine.waitingBody.reset();
}

void Parser::compileWantedBodies() {
  for (; !context_.routines.wanted.empty(); context_.routines.wanted.pop_front()) {
    Routine& routine = *context_.routines.wanted.front();
    if (const Routine* original = routine.original; original && original->isDefined) {
      routine.waitingBody = original->waitingBody ? original->waitingBody : original->body;
      routine.scope = original->scope;
      for (std::size_t i = 0; i < routine.parameters.size(); ++i)
        routine.function->parameters[i]->name = original->function->parameters[i]->name;
    } else if (!routine.isDefined && routine.instance)
      readLateDefinition(routine);
    const int errorsBefore = context_.diagnostics.errorCount();
    compileWaitingBody(routine);
    if (context_.diagnostics.errorCount() > errorsBefore)
      context_.diagnostics.note(routine.firstCall, "in {}, which is called here", describeRoutine(routine));
  }
}

}  // namespace spry::hlsl

#include <algorithm>

#include "front/hlsl/expr/calls.h"
#include "front/hlsl/parse/parser.h"

namespace spry::hlsl {

using enum TokenKind;

// function: name signature ( ';' | braces ). Returns whether it has a body.
bool Parser::parseFunction(const Specifiers& specifiers, const Resolved& name) {
  Scope* home = name.qualifier ? name.qualifier : context_.scope;
  // A prototype in a function's body names a function of the enclosing namespace.
  const bool isLocal = home->function && !home->owner;
  while (isLocal && (home->function || home->owner)) home = home->parent;
  Scope* inner = isLocal ? context_.scope : home;
  // Outside its template, a member may call the template's parameters by other names.
  if (name.qualifier && enclosure_.isInTemplate)
    (inner = context_.scopes.open(home))->imports.push(context_.arena, context_.scope);
  const ScopedValue scope(context_.scope, inner);
  const auto hasObject = [](const Routine* earlier) { return earlier->owner != nullptr; };
  const bool isStatic = name.qualifier && name.entity ? std::ranges::none_of(name.entity->routines, hasObject)
                                                      : specifiers.has(Modifier::Static);
  Routine* routine = parseSignature(specifiers, name.token, isStatic ? nullptr : home->owner);
  const bool hasBody = tokens_.at(LeftBrace);
  if (hasBody && (isLocal || home->function))
    tokens_.failExpecting("';', because a function cannot be defined inside another");
  const std::size_t countBefore = context_.routines.size();
  routine = declareRoutine(context_, *home, name.token, routine, hasBody);
  if (name.qualifier && context_.routines.size() > countBefore)
    context_.error(name.token.subject(), "no-such-method", "{} has not been declared", describeRoutine(*routine));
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
  tokens_.expect(LeftParen);
  if (tokens_.at("void") && tokens_.peek().is(RightParen)) tokens_.advance();
  Parameters parameters;
  for (bool hasMore = !tokens_.at(RightParen); hasMore; hasMore = tokens_.accept(Comma)) {
    const Specifiers own = parseSpecifiers();
    const Declarator declarator =
        parseDeclarator(own, tokens_.atName() ? tokens_.advance() : Token{.location = own.location});
    const std::optional<Initializer> value = tokens_.accept(Equal) ? std::optional(parseInitializer()) : std::nullopt;
    addParameter(context_, parameters, own, declarator, value ? &*value : nullptr);
  }
  tokens_.expectEndOfHead();
  if (tokens_.at("const")) tokens_.advance();
  return newRoutine(context_, specifiers, parseDeclarator(specifiers, name), std::move(parameters), owner);
}

void Parser::parseBody(Routine& routine) {
  Function& function = *routine.function;
  const ScopedValue scope(context_.scope, context_.scopes.open(routine.scope));
  const ScopedValue flow(context_.flow, {&routine});
  const ScopedValue enclosure(enclosure_, {});
  context_.scope->function = &function;
  context_.scope->prefix = {};
  requireComplete(context_, function.result, function.subject());
  for (Variable* parameter : function.parameters) {
    requireComplete(context_, parameter->type, parameter->subject());
    if (parameter->name)
      context_.declare({.name = parameter->name, .location = parameter->location, .variable = parameter});
  }
  const int errorsBefore = context_.diagnostics.errorCount();
  function.body = parseBraces();
  context_.unit.functions.push_back(&function);
  if (!function.result->isVoid() && !function.result->isError() && !context_.flow.returnsValue &&
      context_.diagnostics.errorCount() == errorsBefore)
    context_.error(function.subject(), "no-return", "the function never returns its '{}'", function.result);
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

// For an instance of a template that had no body yet when it was called.
void Parser::readLateDefinition(Routine& routine) try {
  const Routine& definition = *readInstance(*routine.generic, routine.scope);
  if (!haveSameParameters(routine, definition) || routine.function->result != definition.function->result) {
    return context_.error(definition.function->subject(), "prototype-mismatch",
                          "this is declared as {}, with a '{}' as its result", describeRoutine(routine),
                          routine.function->result);
  }
  adoptDefinition(context_, routine, definition);
  routine.waitingBody = definition.waitingBody;
} catch (const SyntaxError&) {
  // It has been reported.
}

void Parser::compileWantedBodies() {
  for (; !context_.wantedRoutines.empty(); context_.wantedRoutines.pop_front()) {
    Routine& routine = *context_.wantedRoutines.front();
    if (!routine.isDefined && routine.generic && routine.generic->isDefined) readLateDefinition(routine);
    const int errorsBefore = context_.diagnostics.errorCount();
    compileWaitingBody(routine);
    if (context_.diagnostics.errorCount() > errorsBefore)
      context_.diagnostics.note(routine.firstCall, "in {}, which is called here", describeRoutine(routine));
  }
}

}  // namespace spry::hlsl

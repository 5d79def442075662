// Instances of function templates. A call makes only their signatures, and the body of the one that it chooses is read
// at the end of the source.
#include <algorithm>
#include <array>

#include "front/hlsl/expr/calls.h"
#include "front/hlsl/parse/parser.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;

bool haveSameSignature(const Routine& a, const Routine& b) {
  return a.function->result == b.function->result &&
         std::ranges::equal(a.writtenParameters(), b.writtenParameters(), {}, &Variable::type, &Variable::type);
}

// Outside its struct, a definition does not say whether it is static.
void dropObject(Routine& definition) {
  definition.owner = nullptr;
  definition.parameters = definition.parameters.subspan(1);
  definition.function->parameters = definition.function->parameters.subspan(1);
}

// It names a function template, or defines a method of a class template's instance once more.
void tellSpecialized(Context& context, const Scope& home, const Token& name, const Routine& routine) {
  if (!routine.instance)
    return context.observer->declared(meaningOf(routine, name.name, name.location), home.observedAs);
  context.observer->used(meaningOf(routine, name.name, routine.instance->generic->name.location), name.location);
}

}  // namespace

// Its routine is null if the arguments cannot be deduced, or make no declaration. `result` is null in a call.
Candidate Parser::instantiateFunction(Template& generic, const Arguments& given, std::span<const Operand> operands,
                                      const Type* result, Subject at) {
  if (given.size() > generic.parameters.size() || operands.size() > generic.operands.size() ||
      operands.size() < generic.requiredOperands)
    return {};
  Arguments deduced = given;
  deduced.resize(generic.parameters.size());
  const Closeness fit = deduceFromCall(patterns_, generic.operands, operands, deduced);
  if (fit == Closeness::None) return {};
  if (result) deduceFromCall(patterns_, std::array{generic.result}, std::array{Operand{result}}, deduced);
  Routine* routine = trySubstituting([&]() -> Routine* {
    if (!completeArguments(generic, deduced, at)) return nullptr;
    const Pattern* key = patterns_.key(generic, deduced);
    if (const Instance* known = templates_.findInstance(key)) return known->routine;
    Routine* made = readSignature(generic, deduced, nullptr);
    Instance& instance = templates_.addInstance(key, at);
    made->instance = &instance;
    return instance.routine = context_.routines.all.emplace_back(made);
  });
  return {routine, fit};
}

// `earlier` is what the first declaration has made, if this is a later one.
Routine* Parser::readSignature(const Template& declaration, ArgumentSpan arguments, const Routine* earlier) {
  const Replay replay(*this, declaration.start, bind(declaration, arguments, declaration.scope));
  const Specifiers specifiers = parseSpecifiers();
  tokens_.seek(declaration.rest);
  if (declaration.inner != declaration.scope) context_.scope = bind(declaration, arguments, declaration.inner);
  const Type* owner = earlier ? earlier->owner : specifiers.has(Modifier::Static) ? nullptr : declaration.home->owner;
  Routine* routine = parseSignature(specifiers, declaration.name, owner);
  routine->isFromTemplate = true;
  routine->isDefined = tokens_.at(LeftBrace);
  if (routine->isDefined) routine->waitingBody = tokens_.position();
  return routine;
}

// For an instance whose template has its body in a later declaration.
void Parser::readLateDefinition(Routine& routine) try {
  const Template* late = routine.instance->generic->definition;
  if (!late || routine.isSpecialized) return;
  const Routine& definition = *readSignature(*late, routine.instance->key->arguments(), &routine);
  if (!haveSameParameters(routine, definition) || routine.function->result != definition.function->result) {
    return context_.report(definition.function->subject(), Problem::DefinitionResultDiffers, describeRoutine(routine),
                           routine.function->result);
  }
  adoptDefinition(context_, routine, definition);
  routine.waitingBody = definition.waitingBody;
} catch (const SyntaxError&) {
  // It has been reported.
}

// specialization: qualifiers type name [ template-arguments ] signature ( ';' | braces )
// It takes the place of the body that its instance would have.
void Parser::parseFunctionSpecialization() {
  const Specifiers specifiers = parseSpecifiers();
  const Resolved name = parseDeclaredName();
  const std::optional<Arguments> given = tokens_.at(Less) ? std::optional(parseTemplateArguments()) : std::nullopt;
  Scope* home = name.qualifier ? name.qualifier : context_.scope;
  const ScopedValue scope(context_.scope, home);
  Routine& special = *parseSignature(specifiers, name.token, home->owner);
  const bool hasBody = tokens_.at(LeftBrace);
  if (Routine* routine = findSpecialized(*home, name.token, given, special)) {
    if (context_.observer) tellSpecialized(context_, *home, name.token, *routine);
    if (routine->isSpecialized && routine->isDefined && hasBody) {
      context_.report(name.token.subject(), Problem::RoutineRedefined, describeRoutine(*routine));
      context_.diagnostics.note(routine->function->location, "it is here");
    } else if (hasBody || !routine->isSpecialized) {
      if (special.owner && !routine->owner) dropObject(special);
      adoptDefinition(context_, *routine, special);
      if (hasBody || special.function->instruction) routine->function->instruction = special.function->instruction;
      routine->isSpecialized = true;
      routine->isDefined = hasBody;
      routine->waitingBody = hasBody ? std::optional(tokens_.position()) : std::nullopt;
    }
  }
  hasBody ? tokens_.skipBalanced() : tokens_.expectSemicolon();
}

// The instance of a function template, or the method of a class template's instance, that `special` is for.
Routine* Parser::findSpecialized(const Scope& home, const Token& name, const std::optional<Arguments>& given,
                                 const Routine& special) {
  std::vector<Operand> operands;
  for (const Variable* parameter : special.writtenParameters()) operands.push_back({parameter->type});
  Candidates candidates;
  const auto consider = [&](Candidate candidate) {
    const Routine* routine = candidate.routine;
    if (routine && routine->isFromTemplate && haveSameSignature(*routine, special)) candidates.push(candidate);
  };
  if (const Entity* overloads = context_.scopes.findOwn(home, name.name)) {
    for (Routine* method : given ? ArenaList<Routine*>() : overloads->routines) consider({method});
    for (Template* generic : overloads->templates)
      consider(instantiateFunction(*generic, given.value_or(Arguments()), operands, special.function->result,
                                   name.subject()));
  }
  if (!candidates.empty()) return chooseCandidate(candidates, operands.size(), name.subject());
  context_.report(name.subject(), Problem::NoInstanceToSpecialize);
  return nullptr;
}

}  // namespace spry::hlsl

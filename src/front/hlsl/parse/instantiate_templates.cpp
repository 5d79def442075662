// Instances of classes, variables and aliases. Each reads the tokens of the declaration that fits it best, in a scope
// where the parameters name the arguments.
#include <algorithm>
#include <utility>

#include "front/hlsl/parse/pattern_reader.h"

namespace spry::hlsl {
namespace {

using Sort = Template::Sort;

// Says what asked for an instance, if that has had errors.
void noteInstance(Context& context, int errorsBefore, const Template& generic, Subject at) {
  if (context.diagnostics.errorCount() > errorsBefore)
    context.diagnostics.note(at.location, "in the instance of '{}' that is needed here", generic.name.name);
}

}  // namespace

// After an error, the entity is the error type.
Entity* Parser::instantiate(Template& generic, Arguments arguments, Subject at) {
  const auto failure = [&] {
    return context_.arena.make(Entity{.sort = Entity::Sort::Type, .written = {errorType()}});
  };
  if (!completeArguments(generic, arguments, at)) return failure();
  const Pattern* key = patterns_.key(generic, arguments);
  const Instance* instance = templates_.findInstance(key);
  if (!instance)
    instance = generic.sort == Sort::Class   ? &nameClass(key, at)
               : generic.sort == Sort::Alias ? &defineAlias(key, at)
                                             : &defineVariable(key, at);
  if (instance->entity) return instance->entity;
  if (context_.isSubstituting || context_.diagnostics.errorCount() == 0)
    context_.report(at, Problem::InstanceNeedsItself);
  return failure();
}

Instance& Parser::nameClass(const Pattern* key, Subject at) {
  Instance& instance = templates_.addInstance(key, at);
  const Token& name = instance.generic->name;
  const ScopedValue scope(context_.scope, instance.generic->home);
  ClassBuilder builder(context_, name.name, name.location);
  builder.source().instance = &instance;
  builder.source().arguments = context_.arena.copy(plainArguments(key->arguments()));
  builder.leaveOpen();
  instance.entity = context_.arena.make(Entity{.sort = Entity::Sort::Type,
                                               .name = name.name,
                                               .location = name.location,
                                               .written = {builder.type()},
                                               .home = context_.scope});
  return instance;
}

// An error in an alias is one of the substitution that names it, so nothing is kept until it has been read.
Instance& Parser::defineAlias(const Pattern* key, Subject at) {
  const Template& alias = *key->head()->generic;
  const int errorsBefore = context_.diagnostics.errorCount();
  const Replay replay(*this, alias.rest, bind(alias, key->arguments(), alias.inner));
  Entity entity = parseAliasedType();
  tokens_.expectSemicolon();
  noteInstance(context_, errorsBefore, alias, at);
  entity.name = alias.name.name;
  entity.location = alias.name.location;
  entity.home = alias.home;
  Instance& instance = templates_.addInstance(key, at);
  instance.entity = context_.arena.make(entity);
  return instance;
}

Instance& Parser::defineVariable(const Pattern* key, Subject at) {
  Instance& instance = templates_.addInstance(key, at);
  instance.hasDefinition = true;
  const ScopedValue substituting(context_.isSubstituting, false);
  const Choice choice = chooseDeclaration(instance, at);
  const Template& variable = *choice.declaration;
  const int errorsBefore = context_.diagnostics.errorCount();
  const Replay replay(*this, variable.start, bind(variable, choice.deduced, variable.scope));
  try {
    Specifiers specifiers;
    parseQualifiers(specifiers);
    parseType(specifiers);
    tokens_.seek(variable.rest);
    context_.scope = context_.scopes.open(bind(variable, choice.deduced, variable.inner));
    parseVariable(specifiers, {variable.name});
    tokens_.expectSemicolon();
  } catch (const SyntaxError&) {
    // It has been reported, and the declaration's end is known.
  }
  noteInstance(context_, errorsBefore, variable, at);
  instance.entity = context_.scopes.findOwn(*context_.scope, variable.name.name);
  return instance;
}

// Reads the members of a class template's instance, if they are still to be read and there is a definition for it.
const Type* Parser::complete(const Type* type, Subject at) {
  if (!type || isComplete(type) || !type->source->instance || type->source->instance->hasDefinition) return type;
  Instance& instance = *type->source->instance;
  instance.hasDefinition = true;
  // An error inside an instance is one, whatever asked for it.
  const ScopedValue substituting(context_.isSubstituting, false);
  const Choice choice = chooseDeclaration(instance, at);
  instance.hasDefinition = choice.declaration->definition != nullptr;
  if (!instance.hasDefinition) return type;
  const int errorsBefore = context_.diagnostics.errorCount();
  instance.deduced = context_.arena.copy(choice.deduced);
  defineClass(*choice.declaration->definition, instance);
  choice.declaration->instances.push(context_.arena, &instance);
  for (const Template* member : ArenaList(choice.declaration->members)) defineMember(*member, instance);
  noteInstance(context_, errorsBefore, *choice.declaration, at);
  return type;
}

void Parser::defineClass(const Template& definition, const Instance& instance) try {
  const Replay replay(*this, definition.rest,
                      context_.scopes.open(bind(definition, instance.deduced, definition.inner)));
  // Within it, its name is the instance, and with arguments the template.
  Entity self = *instance.entity;
  self.generic = instance.generic;
  context_.scopes.declare(*context_.scope, self);
  ClassBuilder builder(context_, self.name, self.location, self.written.type);
  builder.type()->record->location = definition.name.location;
  builder.source().scope->parent = context_.scope;
  builder.source().scope->isInTemplate = context_.scope->isInTemplate;
  parseStructBody(builder);
} catch (const SyntaxError&) {
  // It has been reported, and the body's end is known.
}

void Parser::defineMember(const Template& member, const Instance& instance) {
  const Replay replay(*this, member.start, bind(member, instance.deduced, member.scope));
  parseDeclarationOrRecover();
}

// A full specialization, or else the most specialized of the partial ones that fit, or else the template itself.
Parser::Choice Parser::chooseDeclaration(const Instance& instance, Subject at) {
  const Pattern* key = instance.key;
  if (Template* full = templates_.findDeclaration(key)) return {full};
  std::vector<Choice> fitting;
  for (Template* partial : templates_.partialsFor(key)) {
    if (std::optional<Arguments> deduced = match(*partial, key)) fitting.push_back({partial, std::move(*deduced)});
  }
  if (fitting.empty()) return {instance.generic, {key->arguments().begin(), key->arguments().end()}};
  const auto [best, rival] = rank(std::span<const Choice>(fitting), [&](const Choice& a, const Choice& b) {
    return match(*b.declaration, a.declaration->pattern).has_value();
  });
  if (rival) {
    context_.report(at, Problem::AmbiguousSpecialization);
    context_.diagnostics.note(best->declaration->name.location, "this is one");
    context_.diagnostics.note(rival->declaration->name.location, "this is the other");
  }
  return *best;
}

// The arguments that make a partial specialization's pattern equal to `key`. That is an instance's, or for ordering
// the pattern of another specialization.
std::optional<Arguments> Parser::match(const Template& partial, const Pattern* key) {
  Arguments deduced(partial.parameters.size());
  if (!unify(patterns_, partial.pattern, key, deduced)) return std::nullopt;
  // Unification passes over formulas, so the pattern is read again with what it has found.
  const bool fits = trySubstituting([&] {
    const Subject at = partial.name.subject();
    if (!completeArguments(partial, deduced, at)) return false;
    const Template& primary = *key->head()->generic;
    const Replay replay(*this, partial.argumentsStart, bind(partial, deduced, partial.scope));
    Arguments meant = key->isOpen ? PatternReader(*this).readArguments(&primary) : parseTemplateArguments(&primary);
    return completeArguments(primary, meant, at) && std::ranges::equal(meant, key->arguments(), isEquivalent);
  });
  return fits ? std::optional(std::move(deduced)) : std::nullopt;
}

}  // namespace spry::hlsl

// Each instance of a template reads its tokens again, in a scope where the parameters name the arguments.
#include <algorithm>

#include "front/hlsl/parse/parser.h"
#include "front/hlsl/values/conversions.h"
#include "source/capacity.h"

namespace spry::hlsl {
namespace {

using Sort = Template::Sort;

std::uint32_t hashOf(const Template& generic, std::span<const TemplateArgument> arguments) {
  std::uint32_t hash = generic.name.name.hash();
  for (const TemplateArgument& argument : arguments) {
    const std::uint64_t key = argument.value ? argument.value->values->bits : argument.type->index;
    hash = hashWord(hashWord(hash, static_cast<std::uint32_t>(key)), static_cast<std::uint32_t>(key >> 32));
  }
  return hash;
}

}  // namespace

// The scope in which the parameters name the arguments, which get their defaults and are converted. Null after an
// error.
Scope* Parser::bind(const Template& generic, TemplateArguments& arguments, Subject at) {
  if (arguments.size() > generic.parameters.size()) {
    context_.error(at, "template-arguments", "the template takes {} arguments, not {}", generic.parameters.size(),
                   arguments.size());
    return nullptr;
  }
  arguments.resize(generic.parameters.size());
  Scope* scope = context_.scopes.open(generic.scope);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const TemplateParameter& parameter = generic.parameters[i];
    TemplateArgument& argument = arguments[i];
    if (!argument.type && parameter.defaultValue) {
      const Replay replay(*this, *parameter.defaultValue, scope);
      enclosure_.isInAngles = true;
      argument.value = parameter.isType ? nullptr : parseConditional();
      argument.type = argument.value ? argument.value->type : parseTypeName().type;
    }
    if (argument.type && argument.type->isError()) return nullptr;
    if (!argument.type || parameter.isType != !argument.value || (argument.value && !argument.value->isConstant())) {
      context_.error(at, "template-arguments", "the template needs a {} for '{}'",
                     parameter.isType ? "type" : "constant", parameter.name);
      return nullptr;
    }
    if (argument.value) {
      const Replay replay(*this, parameter.start, scope);
      argument.type = parseSpecifiers().written.type;
      if (!argument.type->isScalar() && !argument.type->isError())
        context_.error(at, "template-arguments", "'{}' must be a scalar, not a '{}'", parameter.name, argument.type);
      if (!argument.type->isScalar()) return nullptr;
      argument.value = checkCast(context_, argument.value, argument.type, at);
      if (!argument.value->isConstant()) return nullptr;
    }
    if (parameter.name)
      context_.declare(*scope, {.sort = argument.value ? Entity::Sort::Value : Entity::Sort::Type,
                                .name = parameter.name,
                                .location = at.location,
                                .value = argument.value,
                                .written = {argument.type}});
  }
  return scope;
}

// For a struct, an alias or a variable. After an error, the entity is the error type.
Entity* Parser::instantiate(Template& generic, TemplateArguments arguments, Subject at) {
  Entity* failed = context_.arena.make(Entity{.sort = Entity::Sort::Type, .written = {errorType()}});
  Scope* scope = bind(generic, arguments, at);
  if (!scope) return failed;
  const auto entityOf = [&](const Template::Instance& instance) {
    if (!instance.entity && (context_.isSubstituting || context_.diagnostics.errorCount() == 0))
      context_.error(at, "template-arguments", "this instance needs itself, or declares nothing of this name");
    return instance.entity ? instance.entity : failed;
  };
  if (const Template::Instance* known = findInstance(generic, arguments)) return entityOf(*known);
  Template::Instance& kept = addInstance(generic, arguments, at);
  const Template* chosen = chooseSpecialization(generic, kept.arguments, scope);
  generic.instances.push(context_.arena, &kept);
  const int errorsBefore = context_.diagnostics.errorCount();
  {
    // An error inside an instance is one, whatever asked for it.
    const ScopedValue substituting(context_.isSubstituting, context_.isSubstituting && generic.sort == Sort::Alias);
    const Replay replay(*this, chosen->start, context_.scopes.open(scope));
    if (generic.sort == Sort::Class) enclosure_.instance = &kept;
    parseDeclarationOrRecover();
    kept.entity = context_.scopes.findOwn(*context_.scope, generic.name.name);
  }
  for (const Template* member : chosen == &generic ? generic.members : ArenaList<Template*>())
    instantiateMember(*member, kept);
  if (context_.diagnostics.errorCount() > errorsBefore)
    context_.diagnostics.note(at.location, "in the instance of '{}' that is named here", generic.name.name);
  return entityOf(kept);
}

void Parser::instantiateMember(const Template& member, const Template::Instance& instance) {
  TemplateArguments arguments(instance.arguments.begin(), instance.arguments.end());
  Scope* scope =
      arguments.size() == member.parameters.size() ? bind(member, arguments, member.name.subject()) : nullptr;
  if (!scope) return;
  const Replay replay(*this, member.start, scope);
  parseDeclarationOrRecover();
}

// Null if the arguments do not say what the parameters are, or make no declaration.
Routine* Parser::instantiateFunction(Template& generic, const TemplateArguments& given,
                                     std::span<Expr* const> arguments, Subject at) {
  if (given.size() > generic.parameters.size()) return nullptr;
  TemplateArguments deduced = given;
  deduced.resize(generic.parameters.size());
  const ScopedValue substituting(context_.isSubstituting, true);
  try {
    deduceFromCall(generic, arguments, deduced);
    Scope* scope = bind(generic, deduced, at);
    if (!scope) return nullptr;
    if (const Template::Instance* known = findInstance(generic, deduced)) return known->routine;
    Routine* routine = context_.routines.emplace_back(readInstance(generic, scope));
    return addInstance(generic, deduced, at).routine = routine;
  } catch (const SubstitutionFailed&) {
    return nullptr;
  }
}

Routine* Parser::readInstance(const Template& generic, Scope* scope) {
  const Replay replay(*this, generic.start, scope);
  const Specifiers specifiers = parseSpecifiers();
  const Token name = parseDeclaredName().token;
  Routine* routine =
      parseSignature(specifiers, name, specifiers.has(Modifier::Static) ? nullptr : generic.scope->owner);
  routine->isFromTemplate = true;
  routine->generic = &generic;
  routine->isDefined = tokens_.at(TokenKind::LeftBrace);
  if (routine->isDefined) routine->waitingBody = tokens_.position();
  return routine;
}

Template::Instance* Parser::findInstance(const Template& generic, std::span<const TemplateArgument> arguments) const {
  return instances_.find(hashOf(generic, arguments), [&](const Template::Instance* instance) {
    return instance->generic == &generic && std::ranges::equal(instance->arguments, arguments);
  });
}

Template::Instance& Parser::addInstance(Template& generic, const TemplateArguments& arguments, Subject at) {
  if (++instanceCount_ > capacity::kTemplateInstances)
    context_.diagnostics.fatal(at, "template-limit",
                               "templates have more than the limit of {} instances; does one name itself without end?",
                               capacity::kTemplateInstances);
  Template::Instance* instance = context_.arena.make(Template::Instance{&generic, context_.arena.copy(arguments)});
  instances_.insert(hashOf(generic, arguments), instance);
  return *instance;
}

}  // namespace spry::hlsl

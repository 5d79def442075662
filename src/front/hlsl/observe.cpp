#include "front/hlsl/observe.h"

namespace spry::hlsl {
namespace {

using Sort = Entity::Sort;

Meaning meaningOf(const Context& context, const Uniform& uniform) {
  if (!uniform.member) return {.type = uniform.type, .declaration = uniform.variable};
  return {.kind = uniform.variable == context.resources.globalBlock ? Meaning::Kind::Variable : Meaning::Kind::Member,
          .type = uniform.type,
          .record = uniform.variable->type->record,
          .position = *uniform.member};
}

Meaning meaningOf(const Context& context, const Entity& entity) {
  Meaning meaning;
  switch (entity.sort) {
    case Sort::Variable: meaning = spry::meaningOf(*entity.variable); break;
    case Sort::Uniform: meaning = meaningOf(context, *entity.uniform); break;
    case Sort::Field:
      meaning = {.kind = Meaning::Kind::Member,
                 .type = entity.field->type,
                 .record = entity.home->owner->record,
                 .position = entity.field->position};
      break;
    case Sort::Value: meaning = {.type = entity.value->type, .value = entity.value}; break;
    case Sort::Type: meaning = {.kind = Meaning::Kind::Type, .type = entity.written.type}; break;
    case Sort::Template: meaning.kind = Meaning::Kind::Template; break;
    case Sort::Functions: meaning.kind = Meaning::Kind::Function; break;
    case Sort::Namespace: meaning.kind = Meaning::Kind::Namespace; break;
    case Sort::Placeholder: meaning.kind = Meaning::Kind::Parameter; break;
  }
  meaning.name = entity.name;
  meaning.location = entity.location;
  return meaning;
}

// The entity that stands for a failed instance has no name, and a method's object none that could be written.
bool isTold(const Entity& entity) {
  return entity.name && !entity.name.text().starts_with('@') && entity.sort != Sort::Functions && !entity.isUndeclared;
}

}  // namespace

Meaning meaningOf(const Routine& routine, Name name, Location location) {
  Meaning meaning = spry::meaningOf(*routine.function);
  meaning.name = name;
  meaning.location = location;
  return meaning;
}

void tellDeclared(Context& context, const Entity& entity) {
  const bool isBuiltIn = entity.location == Location::None;
  if (isTold(entity) && !isBuiltIn) context.observer->declared(meaningOf(context, entity), entity.home->observedAs);
}

void tellUsed(Context& context, const Entity& entity, Location at) {
  if (isTold(entity)) context.observer->used(meaningOf(context, entity), at);
}

void tellUsedBeforeArguments(Context& context, const Entity& entity, Location at) {
  if (entity.sort > Sort::Value || kindOf(meaningOf(context, entity).type) == Kind::Class)
    tellUsed(context, entity, at);
}

void tellSelected(Context& context, const Type* whole, const Scope* members, Location sign) {
  context.observer->selected(whole, members ? std::optional(static_cast<ScopeId>(members->number)) : std::nullopt,
                             sign);
}

void tellImports(Context& context, const Scope& scope) {
  for (const Import& link : scope.imports) context.observer->imported(scope.observedAs, link.scope->observedAs);
}

}  // namespace spry::hlsl

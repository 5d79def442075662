// Enters a template, a specialization or a member of one, and ties it to its earlier declarations.
#include <algorithm>
#include <utility>

#include "front/hlsl/parse/pattern_reader.h"

namespace spry::hlsl {
namespace {

using Sort = Template::Sort;

bool haveSameCategories(const Template& a, const Template& b) {
  return std::ranges::equal(a.parameters, b.parameters, {}, &TemplateParameter::category, &TemplateParameter::category);
}

Meaning meaningOf(const Template& generic) {
  return {Meaning::Kind::Template, generic.name.name, generic.name.location};
}

void redeclare(Context& context, Template& first, const Template& later) {
  // A specialization's name has been told of as a use of its template.
  const bool isSpecialization = first.argumentsStart != first.rest;
  if (context.observer && !isSpecialization) context.observer->used(meaningOf(first), later.name.location);
  for (std::size_t i = 0; i < first.parameters.size(); ++i) {
    if (!later.parameters[i].defaultSource) continue;
    first.parameters[i].defaultSource = later.parameters[i].defaultSource;
    first.parameters[i].defaultStart = later.parameters[i].defaultStart;
  }
  if (later.definition) first.definition = later.definition;
}

// A definition that is being replayed stands in the scope of its template's parameters.
bool encloses(const Scope* outer, const Scope* inner) {
  while (outer->isInTemplate && !outer->owner) outer = outer->parent;
  while (inner && inner != outer) inner = inner->parent;
  return inner != nullptr;
}

}  // namespace

void Parser::declareTemplate(Template& generic, const DeclaredName& declared) {
  if (declared.owner) return declareMember(generic, declared.owner);
  if (declared.arguments) return declareSpecialization(generic, declared.name.entity, *declared.arguments);
  const Token& name = generic.name;
  const bool isQualified = declared.name.qualifier != nullptr;
  if (generic.parameters.empty()) return context_.report(name.subject(), Problem::SpecializationWithoutArguments);
  if (generic.sort == Sort::Function) return declareFunctionTemplate(generic, isQualified);
  const Entity* known = context_.scopes.findOwn(*generic.home, name.name);
  Template* first = known && known->sort == Entity::Sort::Template ? known->generic : nullptr;
  if (first && first->sort == Sort::Class && generic.sort == Sort::Class && haveSameCategories(*first, generic) &&
      !(first->definition && generic.definition))
    return redeclare(context_, *first, generic);
  if (isQualified && !known) return context_.report(name.subject(), Problem::NotDeclaredThere);
  generic.pattern = patterns_.key(generic, placeholdersOf(generic));
  templates_.addDeclaration(generic);
  context_.declare(*generic.home,
                   {.sort = Entity::Sort::Template, .name = name.name, .location = name.location, .generic = &generic});
}

void Parser::declareFunctionTemplate(Template& generic, bool isQualified) {
  Arguments parts = placeholdersOf(generic);
  for (const TemplateParameter& parameter : generic.parameters) {
    if (parameter.type) parts.push_back(parameter.type);
  }
  parts.insert(parts.end(), {generic.result, patterns_.list(generic.operands)});
  generic.pattern = patterns_.list(parts);
  generic.declaredAt = tokens_.position();
  Entity* overloads = overloadsIn(context_, *generic.home, generic.name);
  if (!overloads) return;
  // Two definitions stay two overloads. They may differ in their defaults, or in types that are one here.
  for (Template* first : overloads->templates) {
    if (first->pattern == generic.pattern && first->home == generic.home && !(first->definition && generic.definition))
      return redeclare(context_, *first, generic);
  }
  if (isQualified) return context_.report(generic.name.subject(), Problem::NoSuchMethodTemplate);
  overloads->templates.push(context_.arena, &generic);
  if (context_.observer) context_.observer->declared(meaningOf(generic), generic.home->observedAs);
}

void Parser::declareSpecialization(Template& special, const Entity* named, Arguments arguments) {
  const Subject at = special.name.subject();
  Template* primary = named ? named->generic : nullptr;
  if (special.sort == Sort::Function) return context_.report(at, Problem::PartialFunctionSpecialization);
  if (!primary || primary->sort != special.sort || special.sort == Sort::Alias)
    return context_.report(at, Problem::NothingToSpecialize);
  if (!encloses(special.scope, primary->home)) return context_.report(at, Problem::SpecializationInOtherScope);
  if (primary->home != special.home) special.inner = primary->home;
  if (!completeArguments(*primary, arguments, at)) return;
  special.pattern = patterns_.key(*primary, arguments);
  Template* first = templates_.findDeclaration(special.pattern);
  if (first == primary) return context_.report(at, Problem::SpecializationNoMoreSpecial);
  if (first && (!haveSameCategories(*first, special) || (first->definition && special.definition))) {
    context_.report(at, Problem::SpecializedTwice);
    return context_.diagnostics.note(first->name.location, "it is specialized here");
  }
  if (first) return redeclare(context_, *first, special);
  if (const Instance* instance = templates_.findInstance(special.pattern); instance && instance->hasDefinition)
    return context_.report(at, Problem::SpecializedAfterUse);
  Arguments deduced(special.parameters.size());
  unify(patterns_, special.pattern, special.pattern, deduced);
  if (const auto missing = std::ranges::find(deduced, nullptr); missing != deduced.end()) {
    const Token& parameter = special.parameters[static_cast<std::size_t>(missing - deduced.begin())].name;
    return context_.report(at, Problem::UnusedSpecialization, parameter.text());
  }
  templates_.addDeclaration(special);
}

void Parser::declareMember(Template& member, const Pattern* owner) {
  member.sort = Sort::Member;
  Template* declaration =
      owner->is(Pattern::Sort::Instance) ? templates_.findDeclaration(patterns_.list(owner->parts)) : nullptr;
  if (!declaration || !haveSameCategories(*declaration, member))
    return context_.report(member.name.subject(), Problem::MemberOfNoSpecialization);
  declaration->members.push(context_.arena, &member);
  for (const Instance* instance : ArenaList(declaration->instances)) defineMember(member, *instance);
}

}  // namespace spry::hlsl

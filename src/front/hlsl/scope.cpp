#include "front/hlsl/scope.h"

#include <algorithm>

namespace spry::hlsl {

Scope* ScopeTable::open(Scope* parent) {
  auto* scope = arena_.make<Scope>();
  scope->parent = parent;
  scope->number = newNumber();
  scope->isNamespace = !parent;
  if (parent) {
    scope->isInTemplate = parent->isInTemplate;
    scope->observedAs = parent->observedAs;
    scope->prefix = parent->prefix;
    scope->function = parent->function;
  }
  return scope;
}

Entity* ScopeTable::declare(Scope& scope, const Entity& prototype) {
  Entity* entity = arena_.make(prototype);
  entity->home = &scope;
  entity->declaredAt = position_;
  scope.isEmpty = false;
  index_.insert(hashWord(entity->name.hash(), scope.number), entity);
  entities_.push_back(entity);
  return entity;
}

Entity* ScopeTable::replace(Entity& earlier, const Entity& prototype) {
  Entity* old = arena_.make(earlier);
  earlier = prototype;
  earlier.home = old->home;
  earlier.declaredAt = position_;
  if (old->sort == Entity::Sort::Type) earlier.hidden = old;
  return &earlier;
}

void ScopeTable::addImport(Scope& scope, const Scope& imported, bool isDependent) {
  if (std::ranges::find(scope.imports, &imported, &Import::scope) == scope.imports.end())
    scope.imports.push(arena_, {&imported, position_, isDependent});
}

Entity* ScopeTable::findOwn(const Scope& scope, Name name) const {
  if (!name) return nullptr;
  if (scope.isEmpty) return nullptr;
  return index_.find(hashWord(name.hash(), scope.number),
                     [&](const Entity* entity) { return entity->name == name && entity->home == &scope; });
}

Entity* ScopeTable::findVisible(const Scope& scope, Name name) const {
  Entity* entity = findOwn(scope, name);
  while (entity && !isVisible(scope, entity->declaredAt)) entity = entity->hidden;
  return entity;
}

Entity* ScopeTable::search(const Scope& scope, Name name, bool searchesDependentBases) const {
  if (Entity* own = findVisible(scope, name); own || scope.imports.empty()) return own;
  // Namespaces may import one another in a circle.
  std::vector<const Scope*> reached{&scope};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    const Scope& importer = *reached[i];
    for (const Import& link : importer.imports) {
      const bool isHidden = i == 0 && link.isDependent && !searchesDependentBases;
      if (isHidden || !isVisible(importer, link.declaredAt) || std::ranges::find(reached, link.scope) != reached.end())
        continue;
      if (Entity* entity = findVisible(*link.scope, name)) return entity;
      reached.push_back(link.scope);
    }
  }
  return nullptr;
}

Entity* ScopeTable::find(const Scope* scope, Name name, bool searchesDependentBases) const {
  for (; scope; scope = scope->parent) {
    if (Entity* entity = search(*scope, name, searchesDependentBases)) return entity;
  }
  return nullptr;
}

}  // namespace spry::hlsl

#include "front/hlsl/scope.h"

#include <algorithm>

namespace spry::hlsl {

Scope* ScopeTable::open(Scope* parent) {
  auto* scope = arena_.make<Scope>();
  scope->parent = parent;
  scope->number = scopeCount_++;
  if (parent) {
    scope->prefix = parent->prefix;
    scope->function = parent->function;
  }
  return scope;
}

Entity* ScopeTable::declare(Scope& scope, const Entity& prototype) {
  Entity* entity = arena_.make(prototype);
  entity->home = &scope;
  scope.isEmpty = false;
  index_.insert(hashWord(entity->name.hash(), scope.number), entity);
  entities_.push_back(entity);
  return entity;
}

Entity* ScopeTable::findOwn(const Scope& scope, Name name) const {
  if (!name) return nullptr;
  if (scope.isEmpty) return nullptr;
  return index_.find(hashWord(name.hash(), scope.number),
                     [&](const Entity* entity) { return entity->name == name && entity->home == &scope; });
}

Entity* ScopeTable::findInside(const Scope& scope, Name name) const {
  if (Entity* own = findOwn(scope, name); own || scope.imports.empty()) return own;
  // Namespaces may import one another in a circle.
  std::vector<const Scope*> reached{&scope};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Scope* imported : reached[i]->imports) {
      if (std::ranges::find(reached, imported) != reached.end()) continue;
      if (Entity* entity = findOwn(*imported, name)) return entity;
      reached.push_back(imported);
    }
  }
  return nullptr;
}

Entity* ScopeTable::find(const Scope* scope, Name name) const {
  for (; scope; scope = scope->parent) {
    if (Entity* entity = findInside(*scope, name)) return entity;
  }
  return nullptr;
}

}  // namespace spry::hlsl

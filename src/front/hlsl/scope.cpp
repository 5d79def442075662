#include "front/hlsl/scope.h"

#include <algorithm>
#include <utility>

namespace spry::hlsl {
namespace {

constexpr std::uint32_t kMostInSmallScope = 16;

std::uint64_t bitOf(Name name) { return std::uint64_t{1} << name.index() % 64; }

}  // namespace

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
  entity->previous = std::exchange(scope.last, entity);
  scope.nameBits |= bitOf(entity->name);
  entity->namesake = scope.isNamespace && scope.parent ? std::exchange(inNamespaces_[entity->name], entity) : nullptr;
  if (++scope.entityCount <= kMostInSmallScope) return entity;
  index_.insert(hashWord(entity->name.hash(), scope.number), entity);
  if (scope.entityCount > kMostInSmallScope + 1) return entity;
  for (Entity* earlier = entity->previous; earlier; earlier = earlier->previous)
    index_.insert(hashWord(earlier->name.hash(), scope.number), earlier);
  return entity;
}

Entity* ScopeTable::replace(Entity& earlier, const Entity& prototype) {
  Entity* old = arena_.make(earlier);
  earlier = prototype;
  earlier.home = old->home;
  earlier.namesake = old->namesake;
  earlier.previous = old->previous;
  earlier.declaredAt = position_;
  if (old->sort == Entity::Sort::Type) earlier.hidden = old;
  return &earlier;
}

void ScopeTable::addImport(Scope& scope, Scope& imported, bool isDependent) {
  if (!importPlaces_.try_emplace({&scope, &imported}, scope.imports.size()).second) return;
  scope.imports.push(arena_, {&imported, position_, isDependent});
  if (imported.isNamespace && imported.parent && imported.imports.empty()) {
    imported.earlyImporters.push(arena_, &scope);
  } else {
    scope.importsOnlyLeaves = false;
  }
  for (Scope* importer : std::exchange(scope.earlyImporters, {})) importer->importsOnlyLeaves = false;
}

// Among many imports, it is quicker to start from the few namespaces that have the name. Nothing if there are more.
std::optional<Entity*> ScopeTable::searchByName(const Scope& scope, Name name) const {
  Entity* found = nullptr;
  std::size_t firstPlace = scope.imports.size();
  std::size_t triesLeft = scope.imports.size() / 8;
  for (const Entity* member = inNamespaces_.get(name); member; member = member->namesake) {
    if (triesLeft-- == 0) return std::nullopt;
    const auto place = importPlaces_.find({&scope, member->home});
    if (place == importPlaces_.end() || place->second > firstPlace ||
        !isVisible(scope, scope.imports.begin()[place->second].declaredAt))
      continue;
    if (Entity* entity = findVisible(*member->home, name)) {
      found = entity;
      firstPlace = place->second;
    }
  }
  return found;
}

Entity* ScopeTable::findOwn(const Scope& scope, Name name) const {
  if (!name || (scope.nameBits & bitOf(name)) == 0) return nullptr;
  if (scope.entityCount <= kMostInSmallScope) {
    Entity* entity = scope.last;
    while (entity && entity->name != name) entity = entity->previous;
    return entity;
  }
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
  if (const auto found = scope.importsOnlyLeaves && name ? searchByName(scope, name) : std::nullopt) return *found;
  // Namespaces may import one another in a circle.
  scope.search = ++searchCount_;
  std::vector<const Scope*> reached{&scope};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    const Scope& importer = *reached[i];
    for (const Import& link : importer.imports) {
      const bool isHidden = i == 0 && link.isDependent && !searchesDependentBases;
      if (isHidden || !isVisible(importer, link.declaredAt) || link.scope->search == searchCount_) continue;
      if (Entity* entity = findVisible(*link.scope, name)) return entity;
      link.scope->search = searchCount_;
      if (!link.scope->imports.empty()) reached.push_back(link.scope);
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

#include "front/hlsl/overload_sets.h"

#include <algorithm>

namespace spry::hlsl {
namespace {

constexpr std::size_t kFewOverloads = 16;

template <class Typed>
std::uint32_t hashOf(std::span<Typed* const> list) {
  std::uint32_t hash = 0;
  for (const Typed* item : list) hash = hashOfInterchangeable(hash, item->type);
  return hash;
}

}  // namespace

std::uint32_t hashOfInterchangeable(std::uint32_t hash, const Type* type) {
  const Type* base = type->innermost();
  return hashWord(hashWord(hash, type->length),
                  kindOf(base) == Kind::Texture ? base->source->element->index : base->index);
}

void OverloadSets::add(Entity& set, Routine* routine) {
  if (std::ranges::count(findAlike(set, *routine), routine) > 0) return;
  set.routines.push(arena_, routine);
  const std::span<Routine*> all(set.routines.begin(), set.routines.size());
  if (all.size() <= kFewOverloads) return;
  // A call may leave out the last parameters, so a routine is filed under each beginning of its list.
  for (Routine* added : all.size() == kFewOverloads + 1 ? all : all.last(1)) {
    const std::span<Variable* const> parameters = added->writtenParameters();
    for (std::size_t count = 0; count <= parameters.size(); ++count)
      buckets_.add(set, hashOf(parameters.first(count)), added);
  }
}

void OverloadSets::borrow(Entity& set, Routine* routine, Position position) {
  if (std::ranges::count(findAlike(set, *routine), routine) > 0) return;
  add(set, routine);
  borrowed_[{&set, routine}] = position;
}

void OverloadSets::borrow(Entity& set, Template* generic, Position position) {
  if (std::ranges::count(set.templates, generic) > 0) return;
  set.templates.push(arena_, generic);
  borrowed_[{&set, generic}] = position;
}

std::span<Routine* const> OverloadSets::findAlike(const Entity& set, const Routine& routine) const {
  return find(set, hashOf(routine.writtenParameters()));
}

std::span<Routine* const> OverloadSets::findAlike(const Entity& set, std::span<Expr* const> arguments) const {
  return find(set, hashOf(arguments));
}

std::span<Routine* const> OverloadSets::find(const Entity& set, std::uint32_t hash) const {
  if (set.routines.size() <= kFewOverloads) return {set.routines.begin(), set.routines.size()};
  return buckets_.find(set, hash);
}

}  // namespace spry::hlsl

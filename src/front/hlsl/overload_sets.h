// Finds the overloads that have given parameter types.
#pragma once

#include <map>
#include <utility>

#include "front/common/overload_buckets.h"
#include "front/hlsl/specifiers.h"

namespace spry::hlsl {

/// Goes on from `hash`, alike for the types whose values need no conversion between them.
std::uint32_t hashOfInterchangeable(std::uint32_t hash, const Type* type);

class OverloadSets {
 public:
  explicit OverloadSets(Arena& arena) : arena_(arena), buckets_(arena) {}

  /// Does nothing if the set has the routine already.
  void add(Entity& set, Routine* routine);
  /// These add a member of another set, for a `using` at `position`.
  void borrow(Entity& set, Routine* routine, Position position);
  void borrow(Entity& set, Template* generic, Position position);
  /// From where a routine or template belongs to the set.
  template <class Member>
  Position joinedAt(const Entity& set, const Member& member) const {
    const auto found = borrowed_.find({&set, &member});
    return found == borrowed_.end() ? member.declaredAt : found->second;
  }

  /// The routines of the set whose first parameters have these types, and maybe some others. A method's object is left
  /// out.
  std::span<Routine* const> findAlike(const Entity& set, const Routine& routine) const;
  std::span<Routine* const> findAlike(const Entity& set, std::span<Expr* const> arguments) const;

 private:
  std::span<Routine* const> find(const Entity& set, std::uint32_t hash) const;

  Arena& arena_;
  /// Only for the sets that are large.
  OverloadBuckets<Entity, Routine> buckets_;
  std::map<std::pair<const Entity*, const void*>, Position> borrowed_;
};

}  // namespace spry::hlsl

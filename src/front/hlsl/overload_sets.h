// Finds the overloads that have given parameter types.
#pragma once

#include "front/common/overload_buckets.h"
#include "front/hlsl/specifiers.h"

namespace spry::hlsl {

class OverloadSets {
 public:
  explicit OverloadSets(Arena& arena) : arena_(arena), buckets_(arena) {}

  /// Does nothing if the set has the routine already.
  void add(Entity& set, Routine* routine);

  /// The routines of the set whose first parameters have these types, and maybe some others. A method's object is left
  /// out.
  std::span<Routine* const> findAlike(const Entity& set, const Routine& routine) const;
  std::span<Routine* const> findAlike(const Entity& set, std::span<Expr* const> arguments) const;

 private:
  std::span<Routine* const> find(const Entity& set, std::uint32_t hash) const;

  Arena& arena_;
  /// Only for the sets that are large.
  OverloadBuckets<Entity, Routine> buckets_;
};

}  // namespace spry::hlsl

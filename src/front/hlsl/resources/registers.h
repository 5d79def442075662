// Where the source puts a resource. A register may be for one stage only, and is then applied after the code is read.
#pragma once

#include <optional>
#include <vector>

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// The place of one declaration. The parts of an aggregate take one binding after another.
class Placer {
 public:
  Placer(Context& context, const Specifiers& specifiers, const Declarator& declarator);

  void place(Variable& resource);
  /// In the set of its buffer.
  void placeCounter(Variable& counter, std::optional<std::uint32_t> binding);
  /// Whether it has a binding in any stage.
  bool hasBinding() const;

 private:
  Context& context_;
  /// Where a dialect numbers all at the end: its place among the claims, once it has one.
  BindingClaim claim_;
  std::optional<std::size_t> claimIndex_;
  /// One for each stage, or one for all.
  std::vector<Placement> placements_;
};

/// Those for the stage's profile hide those without one, and of several that count each adds to the ones before.
Register registerFor(const ArenaList<Register>& registers, Stage stage);
void applyPlacement(Variable& resource, Placement placement);
/// Gives the block's last member the offset of its `register(c2)`, if it has one.
void placeMember(Context& context, Variable& block, const Declarator& declarator);

/// These two apply the registers that are for some stages only. The second may copy resources and functions.
void settleStagedMembers(Context& context);
void settleStagedResources(Context& context);

}  // namespace spry::hlsl

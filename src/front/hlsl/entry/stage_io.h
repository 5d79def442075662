// A stage's inputs and outputs. A struct is taken apart, so that each member is a variable with a location or a
// built-in meaning of its own.
#pragma once

#include "front/hlsl/entry/interface.h"
#include "front/hlsl/values/steps.h"

namespace spry::hlsl {

/// One value of the source, and the variable or the parts that it is passed in.
struct IoNode {
  const Type* type = nullptr;
  Variable* variable = nullptr;
  /// One for each field or element.
  std::span<IoNode> parts;
  /// Whether the variable has one more dimension, for vertices or primitives.
  bool isArrayed = false;
  /// The built-in that is subtracted from it, if any.
  Variable* base = nullptr;
  /// All clip distances share one array, as do all cull distances. These say where in it this value lies, and how many
  /// unused elements come before it.
  std::uint32_t semanticIndex = 0;
  std::uint32_t firstDistance = 0;
  std::uint32_t distanceGap = 0;
};

struct IoPlace {
  Storage storage = Storage::Input;
  /// How many vertices or primitives have a value each; 0 for a single value.
  std::uint32_t count = 0;
  Flags flags{};
  std::optional<std::uint32_t> stream{};
};

IoNode* declareIo(Interface& interface, std::string_view name, const Type* type, const IoTraits& io, IoPlace place,
                  Location location);
/// Call after declaring, and before copying.
void placeDistances(Interface& interface);

/// These append assignments. `vertex` is for a node that is arrayed. `target` and `value` are evaluated many times.
void copyIn(Steps& steps, const IoNode& node, Expr* vertex, Expr* target, std::vector<Expr*>& copies);
void copyOut(Steps& steps, const IoNode& node, Expr* vertex, Expr* value, std::vector<Expr*>& copies);

}  // namespace spry::hlsl

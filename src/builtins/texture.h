// The parameters of the functions that take an image, worked out from what the function does and the image's shape.
// Overload matching, checking and lowering all read the same list of slots, so they cannot disagree on the order.
#pragma once

#include <optional>

#include "tree/type.h"

namespace spry {

struct BuiltinFunction;
class Language;

enum class TextureFeature : std::uint8_t {
  Project,
  Lod,
  Gradient,
  Offset,
  Offsets,
  Fetch,
  Gather,
  Clamp,
  Sparse,
  /// A depth comparison gives a vec4.
  WideResult,
  /// A query on an image rather than on a sampler.
  StorageImage,
  Subpass,
  /// Takes a texel or an atomic operand.
  Data,
  Comparator,
  TileImage,
  /// Reads a multisampled image's fragment mask or, with `Fetch`, one of its fragments.
  FragmentMask,
  /// An atomic that takes a scope and semantics.
  Scoped,
  /// Tells which texels a look-up would read.
  Footprint,
};

using TextureUse = EnumSet<TextureFeature>;

/// What a parameter after the image means.
enum class Slot : std::uint8_t {
  Coordinate,
  Reference,
  Lod,
  Sample,
  GradientX,
  GradientY,
  Offset,
  Offsets,
  MinLod,
  /// The `out` parameter of a sparse function.
  Texel,
  Granularity,
  Coarse,
  /// The `out` parameter of a footprint query.
  Footprint,
  Component,
  Bias,
  Comparator,
  Data,
  /// The scope, and each of the storage classes and semantics after it.
  Ordering,
};

struct TextureSlots {
  std::array<Slot, 12> slots{};
  std::uint8_t count = 0;
  /// The rest are optional.
  std::uint8_t required = 0;

  /// The position among the call's arguments, or 0 if the function has no such parameter.
  std::size_t argumentOf(Slot slot) const {
    for (std::size_t i = 0; i < count; ++i) {
      if (slots[i] == slot) return i + 1;
    }
    return 0;
  }
};

/// Whether the function has overloads for this type.
bool acceptsImage(const BuiltinFunction& function, const Type* image, const Language& language);

/// These two look at the image, and at whether it is addressed in half precision.
TextureSlots slotsOf(const BuiltinFunction& function, std::span<Expr* const> arguments, const Language& language);
const Type* slotType(Slot slot, const BuiltinFunction& function, std::span<Expr* const> arguments, TypeTable& types);
/// Whether `type` is the struct that a footprint query on `image` fills in.
bool isFootprintOf(const Type* type, const Type* image);

const Type* imageFunctionResult(const BuiltinFunction& function, const Type* image);

/// What one look-up gives: four components, or one from a depth comparison or an atomic.
const Type* texelType(const BuiltinFunction& function, const Type* image);

/// Whether the stage can choose a level of detail by itself.
bool hasDerivatives(const Language& language);

}  // namespace spry

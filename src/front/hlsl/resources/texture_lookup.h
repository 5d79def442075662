// One use of a texture, whose operands are filled in by what they mean.
#pragma once

#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {

class Lookup {
 public:
  /// `sampler` is null if the operation needs none, or if the texture has its own.
  Lookup(Steps& steps, Expr* texture, Expr* sampler = nullptr, bool compares = false);

  /// Null until it is set. Bias, Lod and the rest choose the function by being there.
  Expr*& operator[](Slot slot) { return operands_[ordinal(slot)]; }
  /// What else chooses it: `Fetch` or `Gather`.
  TextureUse use;
  /// Receives the residency code, unless it is null.
  Expr* status = nullptr;

  /// These two give four components, or one from a comparison.
  Expr* sample();
  Expr* read();
  Expr* emit(Lowering how, const Type* result, std::string_view name);

 private:
  Steps& steps_;
  Expr* image_;
  std::array<Expr*, ordinal(Slot::Ordering)> operands_{};
};

/// Four components as the texture's element type.
Expr* toElement(Steps& steps, Expr* texel, const Type* texture);

inline bool isSampled(ImageShape shape) { return shape.kind <= ImageKind::Texture && shape.hasLevels(); }
inline bool isSubpass(ImageShape shape) { return shape.kind == ImageKind::Subpass; }
inline bool isIndexed(ImageShape shape) { return !isSubpass(shape) && shape.dim != spv::Dim::Cube; }

/// The components of a coordinate, with the array layer.
std::uint32_t coordinateSize(const Type* texture);

}  // namespace spry::hlsl

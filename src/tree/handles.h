// The opaque types that several phases single out. Each test also holds for an array of the type.
#pragma once

#include "tree/type.h"

namespace spry {

inline bool isAtomicCounter(const Type* type) { return type->innermost() == handleType(Handle::AtomicCounter); }

/// One without a texture.
inline bool isSeparateSampler(const Type* type) {
  const Type* base = type->innermost();
  return base == handleType(Handle::Sampler) || base == handleType(Handle::ShadowSampler);
}

inline bool isStorageImage(const Type* type) {
  const Type* base = type->innermost();
  return base->isImage() && base->image.kind == ImageKind::Storage;
}

}  // namespace spry

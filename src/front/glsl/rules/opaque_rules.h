// Where opaque types may stand. With GL_ARB_bindless_texture, samplers and images are nearly ordinary values.
#pragma once

#include "front/glsl/context.h"
#include "front/glsl/specifiers.h"

namespace spry::glsl {

/// Whether all that is opaque in `type` is a bindless handle.
bool isBindless(const Context& context, const Type* type);

/// Whether `type` is or holds something that can only be a uniform or an `in` parameter.
inline bool isBoundOpaque(const Context& context, const Type* type) {
  return type->has(Trait::Opaque) && !isBindless(context, type);
}

/// Whether `type` is or holds a cooperative type, a long vector, or a tensor layout or view of these families.
bool holdsFamily(const Context& context, const Type* type, EnumSet<Family> families);

/// Cooperative types have no layout, and neither has a part of a byte, so they cannot be in memory that others see.
/// A block needs to know the size of a long vector.
void requireMemoryLayout(Context& context, const Type* type, Storage storage, bool isInBlock, Subject at);

/// For a variable or parameter: reports the types that have one kind of declaration of their own.
void forbidHandleTypes(Context& context, const Type* type, Subject at);

/// Whether a constructor may turn a bindless handle into its two words, or those into a handle.
bool isHandleConversion(const Context& context, const Type* from, const Type* to);

/// If `type` is an image, takes away the qualifiers that it may have wherever it is declared.
void dropImageQualifiers(Qualifiers& qualifiers, const Type* type);

void checkHandleLayout(Context& context, HandleLayout layout, Storage storage, const Type* type, Subject at);

/// Checks `bindless_sampler` and its kin on a variable or member of this type.
inline void checkHandleLayouts(Context& context, const WrittenQualifiers& qualifiers, const Type* type, Subject at) {
  for (const HandleLayout layout : qualifiers.handleLayouts)
    checkHandleLayout(context, layout, qualifiers.storage, type, at);
}

}  // namespace spry::glsl

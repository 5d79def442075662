#include "glsl/opaque_rules.h"

#include <algorithm>

namespace spry::glsl {
namespace {

bool holdsCooperativeMatrix(const Type* type) {
  const Type* base = type->innermost();
  if (!base->isStruct()) return base->isFamily(Family::CoopMatrix) || base->isFamily(Family::CoopMatrixNV);
  const std::span<const Member> members = base->record->members;
  return std::any_of(members.begin(), members.end(),
                     [](const Member& member) { return holdsCooperativeMatrix(member.type); });
}

}  // namespace

void requireMemoryLayout(Context& context, const Type* type, Subject at) {
  if (type->scalars.has(kSubByteFloats)) {
    context.error(at, "opaque-storage",
                  "'{}' is smaller than a byte, so it cannot be in memory that others see; pack it into an integer",
                  numericType((type->scalars & kSubByteFloats).first()));
  }
  const bool mayHaveOne =
      context.language.allows(with(Extension::KHR_cooperative_matrix, Extension::NV_cooperative_matrix));
  if (mayHaveOne && holdsCooperativeMatrix(type))
    context.error(at, "opaque-storage",
                  "a cooperative matrix cannot be in a block or in shared memory; store its elements in an array");
}

bool isBindless(const Context& context, const Type* type) {
  if (!context.language.isEnabled(Extension::ARB_bindless_texture) || context.language.makesSpirv()) return false;
  const Type* base = type->innermost();
  if (!base->isStruct()) return base->isImage();
  const std::span<const Member> members = base->record->members;
  return std::none_of(members.begin(), members.end(),
                      [&](const Member& member) { return isBoundOpaque(context, member.type); });
}

void forbidHandleTypes(Context& context, const Type* type, Subject at) {
  if (type->has(Trait::BufferDescriptor))
    context.error(at, "opaque-storage", "'{}' can only be in a 'resourceheap' block", type);
  if (type->innermost()->is(TypeKind::Subroutine))
    context.error(at, "opaque-storage", "'{}' can only be the type of a 'subroutine uniform'", type);
}

bool isHandleConversion(const Context& context, const Type* from, const Type* to) {
  const Type* words = numericType(Scalar::Uint, 2);
  if (from->isImage()) return to == words && isBindless(context, from);
  return to->isImage() && (from == words || from == words->withScalar(Scalar::Int)) && isBindless(context, to);
}

void dropImageQualifiers(Qualifiers& qualifiers, const Type* type) {
  const Type* base = type->innermost();
  if (!base->isImage() || base->image.kind != ImageKind::Storage) return;
  qualifiers.flags -= kMemoryFlags;
  qualifiers.format = spv::ImageFormat::Unknown;
}

void checkHandleLayouts(Context& context, const WrittenQualifiers& qualifiers, const Type* type, Subject at) {
  const Type* base = type->innermost();
  for (const HandleLayout layout : qualifiers.handleLayouts) {
    const bool isForImages = layout == HandleLayout::BindlessImage || layout == HandleLayout::BoundImage;
    const bool fitsType = base->isImage() && (base->image.kind == ImageKind::Storage) == isForImages;
    if (base->isError() || (fitsType && qualifiers.storage == Storage::Uniform)) continue;
    context.error(at, "misplaced-layout", "this layout applies only to a uniform {} outside a block",
                  isForImages ? "image" : "sampler");
  }
}

}  // namespace spry::glsl

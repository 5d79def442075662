#include "front/glsl/rules/opaque_rules.h"

#include <algorithm>

#include "tree/handles.h"

namespace spry::glsl {
namespace {

template <class Matches>
const Type* findPart(const Type* type, Matches matches) {
  const Type* base = type->innermost();
  for (const Member& member : base->isStruct() ? base->record->members : std::span<Member>()) {
    if (const Type* part = findPart(member.type, matches)) return part;
  }
  return base->is(TypeKind::Parametric) && matches(base) ? base : nullptr;
}

// Most shaders can have no such type, and need no search.
template <class Matches>
const Type* findParametric(const Context& context, const Type* type, Matches matches) {
  using enum Extension;
  const bool mayHaveOne =
      context.language.allows(with(KHR_cooperative_matrix, NV_cooperative_matrix, NV_cooperative_matrix2)) ||
      context.language.allows(with(NV_cooperative_vector, EXT_long_vector));
  return mayHaveOne ? findPart(type, matches) : nullptr;
}

}  // namespace

bool holdsFamily(const Context& context, const Type* type, EnumSet<Family> families) {
  return findParametric(context, type, [&](const Type* part) { return families.has(part->family); }) != nullptr;
}

void requireMemoryLayout(Context& context, const Type* type, Storage storage, bool isInBlock, Subject at) {
  if (type->scalars.has(kSubByteFloats) && storage != Storage::Input && storage != Storage::Output) {
    context.report(at, Problem::SubByteInMemory, numericType((type->scalars & kSubByteFloats).first()));
  }
  constexpr EnumSet<Storage> kForLongVectors{Storage::Uniform, Storage::Buffer, Storage::Shared, Storage::ResourceHeap,
                                             Storage::SamplerHeap};
  const auto isMisfit = [&](const Type* part) {
    if (part->family != Family::LongVector) return part->family != Family::Tensor && part->family != Family::Spirv;
    return (isInBlock && part->scalarCount == 0) || (!kForLongVectors.has(storage) && part->scalarCount != 1);
  };
  if (const Type* misfit = storage != Storage::Custom ? findParametric(context, type, isMisfit) : nullptr)
    context.report(at, Problem::TypeInWrongMemory, misfit, keywordOf(storage),
                   misfit->hasComponents() ? "; store its elements in an array" : "");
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
  if (type->has(Trait::BufferDescriptor)) context.report(at, Problem::BufferTypeOutsideHeap, type);
  if (type->innermost()->is(TypeKind::Subroutine)) context.report(at, Problem::SubroutineTypeMisused, type);
}

bool isHandleConversion(const Context& context, const Type* from, const Type* to) {
  const Type* words = numericType(Scalar::Uint, 2);
  if (from->isImage()) return to == words && isBindless(context, from);
  return to->isImage() && (from == words || from == words->withScalar(Scalar::Int)) && isBindless(context, to);
}

void dropImageQualifiers(Qualifiers& qualifiers, const Type* type) {
  if (!isStorageImage(type)) return;
  qualifiers.flags -= kMemoryFlags;
  qualifiers.format = spv::ImageFormat::Unknown;
}

void checkHandleLayout(Context& context, HandleLayout layout, Storage storage, const Type* type, Subject at) {
  const Type* base = type->innermost();
  const bool isForImages = layout == HandleLayout::BindlessImage || layout == HandleLayout::BoundImage;
  const bool fitsType = base->isImage() && (base->image.kind == ImageKind::Storage) == isForImages;
  if (base->isError() || (fitsType && storage == Storage::Uniform)) return;
  context.report(at, Problem::LayoutNeedsUniform, isForImages ? "image" : "sampler");
}

}  // namespace spry::glsl

#include "builtins/texture.h"

#include <algorithm>

#include "builtins/function.h"
#include "target/features.h"
#include "target/language.h"
#include "tree/expr.h"

namespace spry {
namespace {

using enum TextureFeature;
using spv::Dim;
using Instruction = spv::Op;

// The layered and cube depth samplers, for which only an extension adds a level or a bias.
bool hasFullDepthCoordinate(ImageShape shape) { return shape.isShadow && shape.dimensions() + shape.isArrayed >= 3; }

bool canSample(TextureUse use, ImageShape shape, const Language& language) {
  const Dim dim = shape.dim;
  if (use.has(Sparse) && (dim == Dim::Dim1D || dim == Dim::Buffer)) return false;
  if (use.has({Offset, Offsets}) && (dim == Dim::Cube || dim == Dim::Buffer || shape.isMultisampled)) return false;
  if (use.has(Fetch)) return !shape.isShadow && dim != Dim::Cube;
  if (shape.kind != ImageKind::Combined || shape.isMultisampled || dim == Dim::Buffer) return false;
  if (shape.isExternal || shape.isYuv) return (use - Project).empty();
  if (use.has(Footprint))
    return !shape.isShadow && !shape.isArrayed && (dim == Dim::Dim2D || (dim == Dim::Dim3D && !use.has(Gradient)));
  if (use.has(Gather)) {
    return (dim == Dim::Dim2D || dim == Dim::Cube || dim == Dim::Rect) &&
           !(use.has(Lod) && (shape.isShadow || dim == Dim::Rect));
  }
  if (use.has(Project) && (dim == Dim::Cube || shape.isArrayed)) return false;
  if (use.has(Lod) && hasFullDepthCoordinate(shape)) return language.isEnabled(Extension::EXT_texture_shadow_lod);
  return !use.has(Lod) || dim != Dim::Rect;
}

bool canQuery(const BuiltinFunction& function, ImageShape shape) {
  if (shape.kind == ImageKind::Subpass || function.textureUse().has(StorageImage) != (shape.kind == ImageKind::Storage))
    return false;
  if (function.lowering.is(Instruction::ImageQuerySamples)) return shape.isMultisampled;
  if (function.lowering.is(Instruction::ImageQueryLod)) return shape.hasLevels() && shape.kind == ImageKind::Combined;
  return function.lowering.is(Instruction::ImageQuerySize) || shape.hasLevels();
}

bool canAccess(const BuiltinFunction& function, ImageShape shape) {
  const TextureUse use = function.textureUse();
  if (use.has(FragmentMask))
    return shape.isMultisampled && (shape.kind == ImageKind::Combined || shape.kind == ImageKind::Subpass);
  if (use.has(TileImage)) return shape.dim == Dim::TileImageDataEXT;
  if (use.has(Subpass)) return shape.dim == Dim::SubpassData;
  if (use.has(Sparse) && (shape.dim == Dim::Dim1D || shape.dim == Dim::Buffer)) return false;
  return shape.kind == ImageKind::Storage && (!use.has(Lod) || shape.hasLevels());
}

// A half-precision texture may be addressed in half precision throughout.
bool isAddressedInHalves(std::span<Expr* const> arguments) {
  return arguments[0]->type->scalar == Scalar::Half && arguments.size() > 1 &&
         arguments[1]->type->scalar == Scalar::Half;
}

// A depth reference is always a `float`.
bool hasSeparateReference(TextureUse use, std::span<Expr* const> arguments) {
  const ImageShape shape = arguments[0]->type->image;
  return shape.isShadow &&
         (use.has(Gather) || (shape.dim == Dim::Cube && shape.isArrayed) || isAddressedInHalves(arguments));
}

bool takesBias(TextureUse use, ImageShape shape, const Language& language) {
  if (use.has({Lod, Gradient, Fetch}) || !shape.hasLevels() || !hasDerivatives(language)) return false;
  if (use.has(Gather)) return !shape.isShadow && language.isEnabled(Extension::AMD_texture_gather_bias_lod);
  return !(hasFullDepthCoordinate(shape) && shape.isArrayed) || language.isEnabled(Extension::EXT_texture_shadow_lod);
}

const Type* coordinateType(const BuiltinFunction& function, std::span<Expr* const> arguments) {
  const ImageShape shape = arguments[0]->type->image;
  const TextureUse use = function.textureUse();
  if (function.lowering.form == Form::ImageQuery) return numericType(Scalar::Float, shape.dimensions());
  std::uint32_t size = shape.dimensions() + shape.isArrayed;
  // A cube array's layer and face share one texel coordinate.
  if (function.lowering.form != Form::Texture || use.has(Fetch)) return numericType(Scalar::Int, std::min(size, 3U));
  if (shape.isShadow) size = std::max(size, 2U) + (hasSeparateReference(use, arguments) ? 0 : 1);
  // A projective coordinate may always have four components, the last being the divisor.
  const bool isPadded = use.has(Project) && arguments.size() > 1 && arguments[1]->type->rows == 4;
  return numericType(Scalar::Float, isPadded ? 4 : size + use.has(Project));
}

const Type* fullPrecisionType(Slot slot, const BuiltinFunction& function, std::span<Expr* const> arguments,
                              TypeTable& types) {
  const Type* image = arguments[0]->type;
  const std::uint32_t dimensions = image->image.dimensions();
  switch (slot) {
    case Slot::Coordinate: return coordinateType(function, arguments);
    case Slot::Lod:
      return function.lowering.form == Form::Texture && !function.textureUse().has(Fetch) ? floatType() : intType();
    case Slot::GradientX:
    case Slot::GradientY: return numericType(Scalar::Float, dimensions);
    case Slot::Offset: return numericType(Scalar::Int, dimensions);
    case Slot::Offsets: return types.array(numericType(Scalar::Int, 2), 4);
    case Slot::Texel:
    case Slot::Comparator:
    case Slot::Data: return texelType(function, image);
    case Slot::Sample: return function.textureUse().has(FragmentMask) ? uintType() : intType();
    case Slot::Coarse: return boolType();
    case Slot::Granularity:
    case Slot::Component:
    case Slot::Ordering: return intType();
    default: return floatType();
  }
}

}  // namespace

bool hasDerivatives(const Language& language) {
  return language.stage == Stage::Fragment ||
         (kWorkgroupStages.has(language.stage) &&
          language.allows(with(Extension::NV_compute_shader_derivatives, Extension::KHR_compute_shader_derivatives)));
}

bool acceptsImage(const BuiltinFunction& function, const Type* image, const Language& language) {
  if (!image->isImage()) return false;
  if (!function.onlySampler.empty() && function.onlySampler != format("{}", image)) return false;
  const ImageShape shape = image->image;
  switch (function.lowering.form) {
    case Form::Texture: return shape.kind <= ImageKind::Texture && canSample(function.textureUse(), shape, language);
    case Form::ImageQuery: return canQuery(function, shape);
    default: return canAccess(function, shape);
  }
}

TextureSlots slotsOf(const BuiltinFunction& function, std::span<Expr* const> arguments, const Language& language) {
  const ImageShape shape = arguments[0]->type->image;
  const TextureUse use = function.textureUse();
  const Form form = function.lowering.form;
  TextureSlots list;
  const auto add = [&](Slot slot, bool isPresent) {
    if (isPresent) list.slots[list.count++] = slot;
  };
  if (form == Form::ImageQuery) {
    add(Slot::Coordinate, function.lowering.is(Instruction::ImageQueryLod));
    add(Slot::Lod, function.lowering.is(Instruction::ImageQuerySize) && shape.hasLevels() && !use.has(StorageImage));
    list.required = list.count;
    return list;
  }
  add(Slot::Coordinate, shape.kind != ImageKind::Subpass);
  add(Slot::Reference, hasSeparateReference(use, arguments));
  add(Slot::Sample, shape.isMultisampled && (!use.has(FragmentMask) || use.has(Fetch)));
  add(Slot::Lod, use.has(Lod) || (use.has(Fetch) && shape.hasLevels()));
  add(Slot::GradientX, use.has(Gradient));
  add(Slot::GradientY, use.has(Gradient));
  add(Slot::Offset, use.has(Offset));
  add(Slot::Offsets, use.has(Offsets));
  add(Slot::MinLod, use.has(Clamp));
  add(Slot::Texel, use.has(Sparse));
  for (const Slot slot : {Slot::Granularity, Slot::Coarse, Slot::Footprint}) add(slot, use.has(Footprint));
  add(Slot::Comparator, use.has(Comparator));
  add(Slot::Data, use.has(Data));
  for (int i = 0; i < (use.has(Comparator) ? 5 : 3); ++i) add(Slot::Ordering, use.has(Scoped));
  list.required = list.count;
  add(Slot::Sample, use.has(TileImage));
  add(Slot::Component, use.has(Gather) && !shape.isShadow);
  add(Slot::Bias, form == Form::Texture && takesBias(use, shape, language));
  return list;
}

const Type* texelType(const BuiltinFunction& function, const Type* image) {
  if (function.textureUse() == FragmentMask) return uintType();
  const spv::ImageFormat format = image->image.format;
  // Half-precision images have atomics on whole texels.
  if (function.lowering.form == Form::ImageAtomic &&
      (format == spv::ImageFormat::Rg16f || format == spv::ImageFormat::Rgba16f)) {
    return numericType(Scalar::Half, format == spv::ImageFormat::Rg16f ? 2 : 4);
  }
  const bool isDepth = image->image.isShadow && !function.textureUse().has({Gather, WideResult});
  return numericType(image->scalar, isDepth || function.lowering.form == Form::ImageAtomic ? 1 : 4);
}

const Type* slotType(Slot slot, const BuiltinFunction& function, std::span<Expr* const> arguments, TypeTable& types) {
  const Type* type = fullPrecisionType(slot, function, arguments, types);
  const bool isHalved = type->scalar == Scalar::Float && slot != Slot::Reference && isAddressedInHalves(arguments);
  return isHalved ? type->withScalar(Scalar::Half) : type;
}

bool isFootprintOf(const Type* type, const Type* image) {
  return type->isStruct() && type->record->name &&
         type->record->name.text() == format("gl_TextureFootprint{}DNV", image->image.dimensions());
}

const Type* imageFunctionResult(const BuiltinFunction& function, const Type* image) {
  const Lowering& how = function.lowering;
  const ImageShape shape = image->image;
  if (how.is(Instruction::ImageQueryLod)) return numericType(Scalar::Float, 2);
  if (how.is(Instruction::ImageQuerySize)) {
    return numericType(Scalar::Int, (shape.dim == Dim::Cube ? 2 : shape.dimensions()) + shape.isArrayed);
  }
  if (function.textureUse().has(Footprint)) return boolType();
  if (how.form == Form::ImageQuery || function.textureUse().has(Sparse)) return intType();
  return how.is(Instruction::ImageWrite) || how.is(Instruction::AtomicStore) ? voidType() : texelType(function, image);
}

}  // namespace spry

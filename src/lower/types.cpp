#include "lower/types.h"

#include "lower/decorations.h"
#include "lower/expressions.h"
#include "spry/options.h"

namespace spry::lower {
namespace {

using spv::Dim;
using spv::Op;

struct DimCapabilities {
  Dim dim;
  bool onlyIfArrayed;
  Capability sampled;
  Capability storage;
};

constexpr DimCapabilities kDimCapabilities[] = {
    {Dim::Dim1D, false, Capability::Sampled1D, Capability::Image1D},
    {Dim::Buffer, false, Capability::SampledBuffer, Capability::ImageBuffer},
    {Dim::Rect, false, Capability::SampledRect, Capability::ImageRect},
    {Dim::Cube, true, Capability::SampledCubeArray, Capability::ImageCubeArray},
    {Dim::SubpassData, false, Capability::InputAttachment, Capability::InputAttachment},
};

Id scalarTypeId(Context& context, Scalar scalar) {
  spv::ModuleBuilder& module = context.module;
  if (scalar == Scalar::Bool) return module.boolType();
  if (bitsOf(scalar) == 64) module.require(isFloat(scalar) ? Capability::Float64 : Capability::Int64);
  return isFloat(scalar) ? module.type(Op::TypeFloat, {bitsOf(scalar)})
                         : module.intType(bitsOf(scalar), isSigned(scalar));
}

Id handleTypeId(Context& context, Handle handle) {
  if (handle != Handle::AtomicCounter) return context.module.type(Op::TypeSampler);
  context.module.require(Capability::AtomicStorage);
  return context.module.intType(32, false);
}

Id lengthId(Context& context, const Type* array) {
  if (!array->specializedLength) return context.module.uintConstant(array->length);
  Id& known = context.specializedLengths[array->specializedLength];
  if (known == 0) known = valueOf(context, array->specializedLength);
  return known;
}

Id arrayTypeId(Context& context, const Type* type, MemoryLayout layout) {
  spv::ModuleBuilder& module = context.module;
  const Id element = typeId(context, type->element, layout);
  const bool hasStride = layout.isExplicit() && !type->innermost()->isBlock();
  const Word stride = hasStride ? static_cast<Word>(measure(type, layout).stride) : 0;
  if (type->length == 0 && !hasStride) module.require(Capability::RuntimeDescriptorArray);
  const Id id = type->length == 0 ? module.type(Op::TypeRuntimeArray, {element}, stride)
                                  : module.type(Op::TypeArray, {element, lengthId(context, type)}, stride);
  if (hasStride) module.decorate(id, Decoration::ArrayStride, {stride});
  return id;
}

Id structTypeId(Context& context, const Record& record, MemoryLayout layout) {
  WordList members;
  for (const Member& member : record.members) members.push(typeId(context, member.type, layout.of(member.qualifiers)));
  const Id id = context.module.addGlobal(Op::TypeStruct, 0, members);
  decorateRecord(context, id, record, layout);
  return id;
}

Id makeType(Context& context, const Type* type, MemoryLayout layout) {
  spv::ModuleBuilder& module = context.module;
  switch (type->kind) {
    case TypeKind::Scalar: return scalarTypeId(context, type->scalar);
    case TypeKind::Vector: return module.vectorType(typeId(context, type->part()), type->rows);
    case TypeKind::Matrix: return module.type(Op::TypeMatrix, {typeId(context, type->part()), type->columns});
    case TypeKind::Array: return arrayTypeId(context, type, layout);
    case TypeKind::Struct: return structTypeId(context, *type->record, layout);
    case TypeKind::Handle: return handleTypeId(context, type->handle);
    case TypeKind::Image: {
      const Id image = imageTypeId(context, type->scalar, type->image);
      // From 1.6 on, a buffer cannot have a sampler.
      const bool isBareBuffer = type->image.dim == Dim::Buffer && context.atLeast(SpirvVersion::V1_6);
      return type->image.kind == ImageKind::Combined && !isBareBuffer ? module.type(Op::TypeSampledImage, {image})
                                                                      : image;
    }
    default: return module.voidType();
  }
}

}  // namespace

Id makePlainType(Context& context, const Type* type) {
  const Id id = makeType(context, type, type->isBlock() ? layoutOf(type->record->qualifiers) : MemoryLayout{});
  return context.plainTypes[type->index] = id;
}

Id typeId(Context& context, const Type* type, MemoryLayout layout) {
  if (!layout.isExplicit() || type->innermost()->isBlock()) return typeId(context, type);
  if (!type->isArray() && !type->isStruct())
    return typeId(context, type->scalar == Scalar::Bool ? type->withScalar(Scalar::Uint) : type);
  Id& known = context.laidOutTypes[{type->index, layout.packing, layout.isRowMajor}];
  if (known == 0) known = makeType(context, type, layout);
  return known;
}

Id imageTypeId(Context& context, Scalar texel, ImageShape shape) {
  spv::ModuleBuilder& module = context.module;
  const bool isSampled = shape.kind <= ImageKind::Texture;
  for (const DimCapabilities& row : kDimCapabilities) {
    if (row.dim == shape.dim && (shape.isArrayed || !row.onlyIfArrayed))
      module.require(isSampled ? row.sampled : row.storage);
  }
  if (shape.isMultisampled && shape.kind == ImageKind::Storage) {
    module.require(Capability::StorageImageMultisample);
    if (shape.isArrayed) module.require(Capability::ImageMSArray);
  }
  module.require(spv::findEnumerant(spv::OperandKind::ImageFormat, word(shape.format))->capability);
  return module.type(Op::TypeImage, {typeId(context, numericType(texel)), word(shape.dim), shape.isShadow,
                                     shape.isArrayed, shape.isMultisampled, isSampled ? 1U : 2U, word(shape.format)});
}

Id resultPairType(Context& context, Id first, Id second) {
  Id& known = context.resultPairs[{first, second}];
  if (known == 0) {
    known = context.module.addGlobal(Op::TypeStruct, 0, {first, second});
    context.module.name(known, "ResType");
  }
  return known;
}

bool usesStorageBufferClass(const Context& context) {
  return context.atLeast(SpirvVersion::V1_3) || context.language.pragmas.has(Pragma::UseStorageBuffer);
}

Id invariantTypeId(Context& context, const Type* type) {
  if (!type->has(Trait::Struct) || type->innermost()->isBlock()) return typeId(context, type);
  if (type->isArray())
    return context.module.type(Op::TypeArray, {invariantTypeId(context, type->element), lengthId(context, type)});
  WordList members;
  for (const Member& member : type->record->members) members.push(invariantTypeId(context, member.type));
  const Id id = context.module.addGlobal(Op::TypeStruct, 0, members);
  decorateRecord(context, id, *type->record, {});
  for (Word i = 0; i < members.size(); ++i) context.module.decorateMember(id, i, Decoration::Invariant);
  return id;
}

}  // namespace spry::lower

#include "lower/module/types.h"

#include <algorithm>

#include "base/scoped.h"
#include "lower/module/constants.h"
#include "lower/module/decorations.h"
#include "lower/module/narrow_types.h"
#include "lower/module/parametric_types.h"
#include "spry/options.h"
#include "tree/float_encodings.h"

namespace spry::lower {
namespace {

using spv::Dim;
using spv::Op;

// In the order of `Handle`.
constexpr std::pair<Op, Capability> kHandleTypes[] = {
    {Op::TypeSampler, Capability::None},
    {Op::TypeSampler, Capability::None},
    {Op::TypeInt, Capability::AtomicStorage},
    {Op::TypeAccelerationStructureKHR, Capability::None},
    {Op::TypeRayQueryKHR, Capability::RayQueryKHR},
    {Op::TypeHitObjectNV, Capability::ShaderInvocationReorderNV},
    {Op::TypeHitObjectEXT, Capability::ShaderInvocationReorderEXT},
};

Id scalarTypeId(Context& context, Scalar scalar) {
  spv::ModuleBuilder& module = context.module;
  if (scalar == Scalar::Bool) return module.boolType();
  if (bitsOf(scalar) == 64) module.require(isFloat(scalar) ? Capability::Float64 : Capability::Int64);
  context.types.hasNarrow |= bitsOf(scalar) < 32;
  for (const FloatEncoding& row : kFloatEncodings) {
    if (row.scalar != scalar) continue;
    module.require(row.capability);
    return module.type(Op::TypeFloat, {bitsOf(scalar), word(row.encoding)});
  }
  return isFloat(scalar) ? module.type(Op::TypeFloat, {bitsOf(scalar)})
                         : module.intType(bitsOf(scalar), isSigned(scalar));
}

Id handleTypeId(Context& context, Handle handle) {
  const auto [op, capability] = kHandleTypes[ordinal(handle)];
  context.module.require(capability);
  if (handle == Handle::AccelerationStructure && !context.unit.stages().has(kRayStages)) {
    const bool fetchesMicromaps = context.language.wasRequested(Extension::NV_displacement_micromap) &&
                                  !context.language.wasRequested(Extension::EXT_ray_query);
    context.module.require(fetchesMicromaps ? Capability::DisplacementMicromapNV : Capability::RayQueryKHR);
  }
  return handle == Handle::AtomicCounter ? context.module.intType(32, false) : context.module.type(op);
}

// The block may hold this very type, so it is made later, by `completeReferences`.
Id referenceTypeId(Context& context, const Type* type) {
  const Id id = context.module.newId();
  context.module.addForwardPointer(id, StorageClass::PhysicalStorageBuffer);
  context.module.require(Capability::PhysicalStorageBufferAddresses);
  context.module.addressingModel = spv::AddressingModel::PhysicalStorageBuffer64;
  context.types.openReferences.push_back(type);
  return id;
}

void completeReferences(Context& context) {
  if (context.types.depth > 0) return;
  const ScopedValue depth(context.types.depth, 1);
  while (!context.types.openReferences.empty()) {
    const Type* reference = context.types.openReferences.back();
    context.types.openReferences.pop_back();
    const Id block = typeId(context, reference->element);
    context.module.define(context.types.plain[reference->index], Op::TypePointer,
                          {word(StorageClass::PhysicalStorageBuffer), block});
    requireNarrowStorage(context, reference->element, Storage::Buffer, StorageClass::PhysicalStorageBuffer);
  }
}

Id arrayTypeId(Context& context, const Type* type, MemoryLayout layout) {
  spv::ModuleBuilder& module = context.module;
  const Id element = typeId(context, type->part(), layout);
  const bool hasStride = layout.isExplicit() && !type->innermost()->isBlock();
  const Word stride = hasStride ? static_cast<Word>(measure(type, layout).stride) : 0;
  if (type->isUnsizedArray() && !hasStride) module.require(Capability::RuntimeDescriptorArray);
  const Id id = type->isUnsizedArray() ? module.type(Op::TypeRuntimeArray, {element}, stride)
                                       : module.type(Op::TypeArray, {element, lengthId(context, type)}, stride);
  if (hasStride) module.decorate(id, Decoration::ArrayStride, {stride});
  return id;
}

Id arrayOfRowsId(Context& context, const Type* matrix, MemoryLayout layout) {
  // A square one must not be the type that holds columns.
  constexpr Word kHoldsRows = 1U << 31;
  spv::ModuleBuilder& module = context.module;
  const Id row = typeId(context, numericType(matrix->scalar, matrix->columns), layout);
  const auto stride = static_cast<Word>(measure(matrix, layout).stride);
  const Id id = module.type(Op::TypeArray, {row, module.uintConstant(matrix->rows)}, stride | kHoldsRows);
  module.decorate(id, Decoration::ArrayStride, {stride});
  return context.types.arraysOfRows.emplace_back(id);
}

Id structTypeId(Context& context, const Record& record, MemoryLayout layout) {
  const bool mayShare = record.isBlock && !record.members.empty();
  if (mayShare && context.types.blocks.contains(record.members.data()))
    return context.types.blocks[record.members.data()];
  WordList members;
  for (const Member& member : record.members) members.push(typeId(context, member.type, layout.of(member.qualifiers)));
  const Id id = context.module.addGlobal(Op::TypeStruct, 0, members);
  if (mayShare) context.types.blocks[record.members.data()] = id;
  decorateRecord(context, id, record, layout);
  return id;
}

Id makeType(Context& context, const Type* type, MemoryLayout layout) {
  spv::ModuleBuilder& module = context.module;
  const ScopedValue depth(context.types.depth, context.types.depth + 1);
  switch (type->kind) {
    case TypeKind::Scalar: return scalarTypeId(context, type->scalar);
    case TypeKind::Vector:
      if (!layout.spreadsVectors) return module.vectorType(typeId(context, type->part()), type->rows);
      context.types.hasSpreadVectors = true;
      return arrayTypeId(context, type, layout);
    case TypeKind::Pointer:
      return module.pointerType(usesStorageBufferClass(context) ? StorageClass::StorageBuffer : StorageClass::Uniform,
                                typeId(context, type->element));
    case TypeKind::Matrix:
      if (!isArrayOfColumns(type)) return module.type(Op::TypeMatrix, {typeId(context, type->part()), type->columns});
      return layout.isRowMajor ? arrayOfRowsId(context, type, layout) : arrayTypeId(context, type, layout);
    case TypeKind::Array: return arrayTypeId(context, type, layout);
    case TypeKind::Struct: return structTypeId(context, *type->record, layout);
    case TypeKind::Handle: return handleTypeId(context, type->handle);
    case TypeKind::Parametric: return parametricTypeId(context, type);
    case TypeKind::Reference: return referenceTypeId(context, type);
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

Id lengthId(Context& context, const Type* array) {
  if (!array->specializedLength) return context.module.uintConstant(array->partCount());
  Id& known = context.types.specializedLengths[array->specializedLength];
  if (known == 0) known = formulaId(context, array->specializedLength);
  return known;
}

Id makePlainType(Context& context, const Type* type) {
  const ScopedValue isBehindReference(context.types.isBehindReference,
                                      type->isBlock() && type->record->qualifiers.has(Flag::BufferReference));
  const Id id = makeType(context, type, type->isBlock() ? layoutOf(type->record->qualifiers) : MemoryLayout{});
  if (type->index >= context.types.plain.size()) context.types.plain.resize(type->index + 1);
  context.types.plain[type->index] = id;
  completeReferences(context);
  return id;
}

Id typeId(Context& context, const Type* type, MemoryLayout layout) {
  if (!layout.isExplicit() || type->innermost()->isBlock()) return typeId(context, type);
  if (!type->isArray() && !type->isStruct() && !isArrayOfColumns(type) && !(type->isVector() && layout.spreadsVectors))
    return typeId(context, type->scalar == Scalar::Bool && !type->isOpaque() ? type->withScalar(Scalar::Uint) : type);
  Id& known = context.types.laidOut[{type->index, layout.packing, layout.isRowMajor, layout.hasHlslOffsets,
                                     layout.spreadsVectors, context.types.isBehindReference}];
  if (known == 0) known = makeType(context, type, layout);
  completeReferences(context);
  return known;
}

spv::ImageForm formOf(ImageShape shape) {
  return {shape.dim, shape.isArrayed, shape.isMultisampled, shape.kind == ImageKind::Storage};
}

Id imageTypeId(Context& context, Scalar texel, ImageShape shape) {
  spv::ModuleBuilder& module = context.module;
  const bool isSampled = shape.kind <= ImageKind::Texture;
  for (const Capability capability : spv::capabilitiesOf(formOf(shape))) module.require(capability);
  if (texel == Scalar::Half) module.require(Capability::Float16ImageAMD);
  if (bitsOf(texel) == 64) module.require(Capability::Int64ImageEXT);
  if (context.options.codegen.noStorageFormat) shape.format = spv::ImageFormat::Unknown;
  module.require(spv::findEnumerant(spv::OperandKind::ImageFormat, word(shape.format))->capability);
  return module.type(Op::TypeImage, {typeId(context, numericType(texel)), word(shape.dim), shape.isShadow,
                                     shape.isArrayed, shape.isMultisampled, isSampled ? 1U : 2U, word(shape.format)});
}

bool isArrayOfRows(const Context& context, Id type) { return std::ranges::count(context.types.arraysOfRows, type) > 0; }

Id resultPairType(Context& context, Id first, Id second) {
  Id& known = context.types.resultPairs[{first, second}];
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

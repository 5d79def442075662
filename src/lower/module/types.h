// Tree types to SPIR-V types. One tree type has a SPIR-V type for each layout that it is stored in, and in an explicit
// layout its bools are 32-bit integers.
#pragma once

#include "lower/module/context.h"
#include "spirv/image_capabilities.h"

namespace spry::lower {

Id makePlainType(Context& context, const Type* type);

/// The type as values and ordinary variables have it.
inline Id typeId(Context& context, const Type* type) {
  const Id known = type->index < context.types.plain.size() ? context.types.plain[type->index] : 0;
  return known != 0 ? known : makePlainType(context, type);
}

Id typeId(Context& context, const Type* type, MemoryLayout layout);

/// For an invariant output: a type of its own, in which every member is invariant.
Id invariantTypeId(Context& context, const Type* type);

/// The constant or specialization constant that is the length of an array.
Id lengthId(Context& context, const Type* array);

/// The OpTypeImage, without a sampler.
Id imageTypeId(Context& context, Scalar texel, ImageShape shape);

/// The struct that an instruction with two results returns.
Id resultPairType(Context& context, Id first, Id second);

/// Whether buffer blocks are in the StorageBuffer class, rather than in Uniform.
bool usesStorageBufferClass(const Context& context);

/// Whether a SPIR-V type holds a matrix of integers or bools row by row.
bool isArrayOfRows(const Context& context, Id type);

spv::ImageForm formOf(ImageShape shape);

}  // namespace spry::lower

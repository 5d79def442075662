// The capabilities of 8- and 16-bit types. Storing and converting them needs less of a device than computing with them.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

/// Whether the shader has the type only through a storage extension, so that the device may lack its arithmetic. Then
/// it is only loaded, stored, and converted to or from `widened`.
bool isStorageOnly(const Context& context, Scalar scalar);

/// The 32-bit scalar of the same kind.
Scalar widened(Scalar scalar);

/// Emits an instruction that picks a component of a storage-only vector. Returns 0 for any other.
Id pickThroughWideVector(Context& context, spv::Op op, Id type, Words operands);

/// Does nothing for a scalar of 32 bits or more.
void requireArithmetic(Context& context, Scalar scalar);

/// For a variable of this type.
void requireNarrowStorage(Context& context, const Type* type, Storage storage, StorageClass storageClass);

/// For an instruction that is about to be emitted.
void requireNarrowArithmetic(Context& context, spv::Op op, Id type, Words operands);

/// Call when all variables have been declared.
void settleNarrowConversions(Context& context);

}  // namespace spry::lower

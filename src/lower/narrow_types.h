// The capabilities of 8- and 16-bit types. Storing and converting them needs less of a device than computing with them.
#pragma once

#include "lower/context.h"

namespace spry::lower {

/// Does nothing for a scalar of 32 bits or more.
void requireArithmetic(Context& context, Scalar scalar);

/// For a variable of this type.
void requireNarrowStorage(Context& context, const Type* type, Storage storage, StorageClass storageClass);

/// For an instruction that is about to be emitted.
void requireNarrowArithmetic(Context& context, spv::Op op, Id type, Words operands);

/// Call when all variables have been declared.
void settleNarrowConversions(Context& context);

}  // namespace spry::lower

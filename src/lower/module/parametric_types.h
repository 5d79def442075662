#pragma once

#include "lower/module/context.h"

namespace spry::lower {

/// Cooperative matrices and vectors, long vectors, tensors and their kin.
Id parametricTypeId(Context& context, const Type* type);

/// The number of components of a cooperative matrix that one invocation holds.
Id cooperativeLength(Context& context, const Type* matrix);

/// To another component type, another use, or both.
Id convertMatrix(Context& context, Id value, const Type* from, const Type* to);

}  // namespace spry::lower

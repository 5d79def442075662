#pragma once

#include "lower/context.h"

namespace spry::lower {

/// `type` is the SPIR-V type to give it; 0 for its usual one.
Id declareVariable(Context& context, const Variable& variable, Id type = 0);

/// The variable's pointer, or its value if it is a constant or a const parameter. Declares it on first use.
inline Id variableId(Context& context, const Variable& variable) {
  const Id known = context.variables[variable.index];
  return known != 0 ? known : declareVariable(context, variable);
}

Id declareLocal(Context& context, const Variable& variable, Id initializer = 0);

/// A function variable that the source does not have.
Id temporary(Context& context, Id type, std::string_view name, bool isRelaxed = false, Id initializer = 0);

/// One axis of the workgroup size, as a constant or a specialization constant.
Id workgroupSizeId(Context& context, std::size_t axis);

/// The vector of the three.
Id declareWorkgroupSize(Context& context);

/// A few built-ins have another type in SPIR-V than in the source.
const Type* storedType(const Variable& variable);
Id loadStoredAsOther(Context& context, const Variable& variable);

/// The first 64 bits of a subgroup mask.
Id lowBitsOfMask(Context& context, Id mask);

}  // namespace spry::lower

#pragma once

#include "lower/module/context.h"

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

}  // namespace spry::lower

// The value of a uniform that has been taken apart. To put a large one together at each mention would take time with
// the square of the source.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// Whether a value is so large that no step may go through its parts each time that it is passed on.
bool hasManyParts(const Type* type);

Expr* useParts(Context& context, const Uniform& uniform, Location location);
/// Null unless `whole` names an assembly.
Expr* usePartOfAssembly(Context& context, const Expr* whole, std::uint32_t position, Location location);
/// When all code has been read.
void initializeAssemblies(Context& context);

}  // namespace spry::hlsl

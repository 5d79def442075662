// Mesh and task shaders. All invocations of a mesh shader write to the same outputs, so a parameter such as
// `out vertices` holds nothing, and an element of it stands for the outputs themselves.
#pragma once

#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {

/// The type of a parameter that has `vertices`, `indices` or `primitives`.
const Type* meshOutputType(Context& context, const Specifiers& specifiers, const Declarator& declarator);
/// Declares the outputs, if no parameter of this type has yet.
const IoNode& meshOutputFor(Context& context, const Type* type, Subject at);

Expr* indexMeshOutput(Context& context, Expr* output, Expr* index, Subject at);
/// Reports indices and counts that do not fit the declarations, and code that reads an output.
void checkMeshOutputs(Context& context);

Expr* dispatchMesh(Call& call);

}  // namespace spry::hlsl

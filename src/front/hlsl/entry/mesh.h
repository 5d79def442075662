// Mesh and task shaders. All invocations of a mesh shader write to the same outputs, so a parameter such as
// `out vertices` holds nothing, and an element of it stands for the outputs themselves. The code names stand-ins for
// those, one set for each type of parameter, until an entry point puts its own in their place.
#pragma once

#include "front/hlsl/entry/interface.h"
#include "front/hlsl/values/intrinsics.h"
#include "sema/separator.h"

namespace spry::hlsl {

/// The type of a parameter that has `vertices`, `indices` or `primitives`.
const Type* meshOutputType(Context& context, const Specifiers& specifiers, const Declarator& declarator);
/// Whether it is such a type, and was written as that array.
bool standsForArray(const Type* output, const Type* array);
Expr* indexMeshOutput(Context& context, Expr* output, Expr* index, Subject at);

/// Declares the outputs, if no parameter of this type has yet.
void declareMeshOutputs(Interface& interface, const Type* type, Subject at);
std::unordered_set<const Variable*> listMeshStandIns(const Context& context);
/// Adds the entry point's outputs, each for its stand-in.
void bindMeshOutputs(const Interface& interface, Substitutes& substitutes);
/// Reports indices and counts that do not fit the declarations, and code that reads an output.
void checkMeshOutputs(const Interface& interface);

Expr* dispatchMesh(Call& call);
/// Moves what the code of a task shader dispatches out of groupshared memory.
void markPayloads(std::span<Function* const> code);

}  // namespace spry::hlsl

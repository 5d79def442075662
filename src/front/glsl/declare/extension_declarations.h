// What extensions add to declarations: buffer references, ray and task data, and the arrays of mesh shaders.
#pragma once

#include "front/glsl/context.h"
#include "front/glsl/specifiers.h"

namespace spry::glsl {

/// Makes the block's name a type, unless an earlier declaration has.
void declareReferenceType(Context& context, const Qualifiers& qualifiers, const Declarator& block);
/// Says what the type of that name points to. A block without a name gets a new type.
const Type* defineReferenceType(Context& context, const Type* block);

/// Gives a `perviewNV` array its length. A variable's first dimension counts vertices, and its second views.
void sizePerViewArray(Context& context, Declaration& declaration, bool isVariable);

/// For a global variable or block.
void checkExtensionQualifiers(Context& context, const Variable& variable, Subject at);

/// What needs the whole source.
void finishExtensions(Context& context);

}  // namespace spry::glsl

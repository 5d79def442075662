#pragma once

#include "front/glsl/context.h"
#include "front/glsl/specifiers.h"

namespace spry::glsl {

struct DeclaredVariable {
  /// Null if the declaration made no new variable.
  Variable* variable = nullptr;
  /// The assignment of the initializer, where that happens at run time.
  Expr* initialization = nullptr;
};

/// `initializer` may be null.
DeclaredVariable declareVariable(Context& context, const WrittenQualifiers& qualifiers, const TypeSpecifier& type,
                                 const Declarator& declarator, Expr* initializer);

/// For a declaration with a type and no name.
void declareNothing(Context& context, const WrittenQualifiers& qualifiers, const TypeSpecifier& type);

}  // namespace spry::glsl

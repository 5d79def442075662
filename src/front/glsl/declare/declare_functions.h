#pragma once

#include "front/glsl/context.h"
#include "front/glsl/specifiers.h"

namespace spry::glsl {

/// A prototype that lacks only its parameters.
Function checkResult(Context& context, const WrittenQualifiers& qualifiers, const TypeSpecifier& type, Name name,
                     Location location);

Variable* checkParameter(Context& context, const WrittenQualifiers& qualifiers, const TypeSpecifier& type,
                         const Declarator& declarator);

/// Returns the function that the prototype declares, which an earlier prototype may have made.
Function* declareFunction(Context& context, const Function& prototype, bool isDefinition);

/// Puts the parameters in the current scope.
void declareParameters(Context& context, const Function& function);

/// The checks that need the whole body.
void finishFunction(Context& context, Function& function, bool hasErrors);

}  // namespace spry::glsl

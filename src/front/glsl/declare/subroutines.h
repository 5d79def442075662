// Subroutine types, the functions that are associated with them, and the uniforms that choose among those. SPIR-V has
// none of this, so it is only ever validated.
#pragma once

#include "front/glsl/context.h"
#include "front/glsl/specifiers.h"

namespace spry::glsl {

void declareSubroutineType(Context& context, const Function& signature);

/// For a name in `subroutine(...)`. The error type if it names no subroutine type.
const Type* findSubroutineType(Context& context, Name name, Location location);

void associateSubroutine(Context& context, const WrittenQualifiers& qualifiers, Function& function);

void declareSubroutineUniform(Context& context, const WrittenQualifiers& qualifiers, const TypeSpecifier& type,
                              const Declarator& declarator);

/// Checks what needs the whole source, and lets each call count as one to every function that it could reach.
void finishSubroutines(Context& context);

}  // namespace spry::glsl

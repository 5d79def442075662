// Declarations that change something that is already there: a built-in, or an array that had no size.
#pragma once

#include "front/glsl/context.h"
#include "front/glsl/specifiers.h"

namespace spry::glsl {

/// The array of this scope whose size a declaration with these qualifiers may still give, or null.
Variable* findOpenArray(Context& context, const Qualifiers& qualifiers, Name name);

/// The type may stay as it is, or gain the length that it lacked.
void refineType(Context& context, Declaration& existing, const Type* type, Subject at);

/// Each returns false if there is nothing to redeclare, so that the declaration is a new one.
bool redeclareBuiltin(Context& context, const WrittenQualifiers& qualifiers, const Type* type,
                      const Declarator& declarator);
bool redeclareConstant(Context& context, const WrittenQualifiers& qualifiers, const Type* type,
                       const Declarator& declarator, const Expr* initializer);
bool redeclareBlock(Context& context, const WrittenQualifiers& qualifiers, const Declarator& block,
                    std::span<Member> members, const Declarator& instance);

/// For `invariant name;` and `precise name;`.
void requalify(Context& context, const WrittenQualifiers& qualifiers, Name name, Location location);

}  // namespace spry::glsl

// Array types, structs and members, and the rules for any new name.
#pragma once

#include "base/lanes.h"
#include "front/glsl/context.h"
#include "front/glsl/specifiers.h"

namespace spry::glsl {

Dimension checkArrayLength(Context& context, Expr* length);

const Type* arrayTypeOf(Context& context, const TypeSpecifier& specifier, const Dimensions& dimensions);

/// The type of something declared with `specifier` and with `dimensions` after its name.
inline const Type* typeOf(Context& context, const TypeSpecifier& specifier, const Dimensions& dimensions) {
  const bool isArray = !specifier.dimensions.empty() || !dimensions.empty();
  return isArray ? arrayTypeOf(context, specifier, dimensions) : specifier.base;
}

/// Reports an array that lacks a length; `mayBeOpen` excuses the outermost dimension.
void requireLengths(Context& context, const Type* type, bool mayBeOpen, Subject at);

Member checkMember(Context& context, const WrittenQualifiers& qualifiers, const TypeSpecifier& type,
                   const Declarator& declarator, bool isInBlock);

/// Checks that the members' names differ, and makes the record's type.
const Type* makeRecordType(Context& context, Record* record);

const Type* declareStruct(Context& context, Name name, Location location, std::span<Member> members);

void checkReservedNameSlowly(Context& context, Subject name);
inline void checkReservedName(Context& context, Name name, Location location) {
  if (!name) return;
  // Most names are short, and have no '_' where a reserved one would.
  const unsigned underscores = Lanes(name.padded()).is('_').mask();
  if ((underscores & (underscores << 1 | 0b100)) != 0 || name.text().size() > Chunk::kBytes)
    checkReservedNameSlowly(context, {location, name.text()});
}

/// Declares the symbol in the current scope, unless its name is taken there.
bool declareName(Context& context, const Symbol& symbol);

}  // namespace spry::glsl

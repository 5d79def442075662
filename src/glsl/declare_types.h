// Array types, structs and members, and the rules for any new name.
#pragma once

#include "glsl/context.h"
#include "glsl/specifiers.h"

namespace spry::glsl {

Dimension checkArrayLength(Context& context, Expr* length);

/// The type of something declared with `specifier` and with `dimensions` after its name.
const Type* typeOf(Context& context, const TypeSpecifier& specifier, const Dimensions& dimensions);

/// Reports an array that lacks a length; `mayBeOpen` excuses the outermost dimension.
void requireLengths(Context& context, const Type* type, bool mayBeOpen, Subject at);

Member checkMember(Context& context, const WrittenQualifiers& qualifiers, const TypeSpecifier& type,
                   const Declarator& declarator, bool isInBlock);

/// Checks that the members' names differ, and makes the record's type.
const Type* makeRecordType(Context& context, Record* record);

const Type* declareStruct(Context& context, Name name, Location location, std::span<Member> members);

void checkReservedName(Context& context, Subject name);

/// Declares the symbol in the current scope, unless its name is taken there.
bool declareName(Context& context, const Symbol& symbol);

}  // namespace spry::glsl

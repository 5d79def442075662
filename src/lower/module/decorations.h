// Qualifiers to names and decorations.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

void decorateRecord(Context& context, Id id, const Record& record, MemoryLayout layout);
/// Does nothing unless the member is a matrix or an array of them.
void decorateMatrixLayout(Context& context, Id structure, Word member, const Type* type, MemoryLayout layout);
void decorateGlobal(Context& context, Id id, const Variable& variable);
void decorateParameter(Context& context, Id id, const Variable& parameter);

/// Says whether the references in a variable may alias.
void decorateReferenceHolder(Context& context, Id id, const Variable& variable);

/// For a pointer, or for `member` of a struct.
void decorateMemory(Context& context, Id id, std::optional<Word> member, Flags flags);

}  // namespace spry::lower

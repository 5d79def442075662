#pragma once

#include "glsl/context.h"
#include "glsl/specifiers.h"

namespace spry::glsl {

/// Called before the members are read, so that those of a buffer reference can name their own block.
void announceBlock(Context& context, const WrittenQualifiers& qualifiers, const Declarator& block);

/// `instance` has no name if none was written.
void declareBlock(Context& context, const WrittenQualifiers& qualifiers, const Declarator& block,
                  std::span<Member> members, const Declarator& instance);

/// Gives the members of an output block their transform feedback offsets.
void placeXfbMembers(Context& context, Record& block);

}  // namespace spry::glsl

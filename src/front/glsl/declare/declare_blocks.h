#pragma once

#include "front/glsl/context.h"
#include "front/glsl/specifiers.h"

namespace spry::glsl {

/// Called before the members are read, so that those of a buffer reference can name their own block.
void announceBlock(Context& context, const WrittenQualifiers& qualifiers, const Declarator& block);

/// `instance` has no name if none was written.
void declareBlock(Context& context, const WrittenQualifiers& qualifiers, const Declarator& block,
                  std::span<Member> members, const Declarator& instance);

/// For `buffer { ... }` as the type of a member of a heap block: a reference or a descriptor. Takes the qualifiers that
/// are the block's, and leaves the member's.
const Type* declareInlineBlock(Context& context, WrittenQualifiers& qualifiers, Location location,
                               std::span<Member> members);

}  // namespace spry::glsl

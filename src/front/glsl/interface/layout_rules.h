// Which layout qualifiers may stand on what.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// For a global variable or block, whose qualifiers are complete.
void checkLayout(Context& context, Variable& variable, Subject at);

/// For a member of `block`, before it inherits anything.
void checkMemberLayout(Context& context, const Member& member, const Qualifiers& block);

}  // namespace spry::glsl

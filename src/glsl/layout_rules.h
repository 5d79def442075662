// Which layout qualifiers may stand on what, and that no two declarations claim the same slot.
#pragma once

#include "glsl/context.h"

namespace spry::glsl {

/// For a global variable or block, whose qualifiers are complete.
void checkLayout(Context& context, Variable& variable, Subject at);

/// For a member of `block`, before it inherits anything.
void checkMemberLayout(Context& context, const Member& member, const Qualifiers& block);

/// Records that `owner` takes these slots, and reports an overlap.
void claim(Context& context, const Claim& claim, Subject at);
void claimLocations(Context& context, const Declaration& owner, const Type* type, Subject at);
void claimXfb(Context& context, const Declaration& owner, Subject at);

/// Notes an `xfb_stride`, and checks the numbers of buffers and strides against the limits.
void checkXfbBuffer(Context& context, const Qualifiers& qualifiers, Subject at);

}  // namespace spry::glsl

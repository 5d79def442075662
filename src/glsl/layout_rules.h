// Which layout qualifiers may stand on what.
#pragma once

#include "glsl/context.h"

namespace spry::glsl {

/// For a global variable or block, whose qualifiers are complete.
void checkLayout(Context& context, Variable& variable, Subject at);

/// For a member of `block`, before it inherits anything.
void checkMemberLayout(Context& context, const Member& member, const Qualifiers& block);

/// An image without a format must be `writeonly`. Returns whether that is so.
bool requireReadableFormat(Context& context, const Declaration& declaration, Subject at);

/// Checks the alignment of a captured output, and claims its bytes.
void claimXfb(Context& context, const Declaration& owner, Subject at);

/// Notes an `xfb_stride`, and checks the numbers of buffers and strides against the limits.
/// A member is in the buffer of its block.
void checkXfbBuffer(Context& context, const Qualifiers& qualifiers, Subject at,
                    std::optional<std::uint32_t> blockBuffer = {});

}  // namespace spry::glsl

// The `xfb_` layout qualifiers.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

inline constexpr NumberMap<Layout>::Keys kXfbKeys{Layout::XfbBuffer, Layout::XfbOffset, Layout::XfbStride};

/// Checks the alignment of a captured output, and claims its bytes in that many buffers.
void claimXfb(Context& context, const Declaration& owner, Subject at, std::uint32_t bufferCount = 1);

/// Notes an `xfb_stride`, and checks the numbers of buffers and strides against the limits.
/// A member is in the buffer of its block.
void checkXfbBuffer(Context& context, const Qualifiers& qualifiers, Subject at,
                    std::optional<std::uint32_t> blockBuffer = {});

/// Gives the members of an output block their offsets. Each element of an `instance` that is an array has its own
/// buffer.
void placeXfbMembers(Context& context, Record& block, const Type* instance = nullptr);

}  // namespace spry::glsl

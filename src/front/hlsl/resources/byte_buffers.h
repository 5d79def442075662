// The methods of byte-address buffers, which take values apart into words.
#pragma once

#include "front/hlsl/types/types.h"

namespace spry::hlsl {

/// The size that `sizeof` and the byte-address buffers give a type: each scalar is aligned to its own size.
std::uint64_t packedSize(const Type* type);

}  // namespace spry::hlsl

#pragma once

#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {

/// An atomic operation on `target`, which is memory or a texel. `values` are a comparand, if any, and the operand.
Expr* applyAtomic(Call& call, Expr* target, std::span<Expr* const> values);

}  // namespace spry::hlsl

// Indexing a texture or a typed buffer. A texel that can be written has a `Proxy`.
#pragma once

#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {

/// For `.mips` and `.sample`. Null if the texture has no such member.
Expr* findTextureLevels(Context& context, Expr* texture, Subject at);
/// Also for what `findTextureLevels` gives.
Expr* indexTexture(Context& context, Expr* texture, Expr* index, Subject at);

/// `arguments` are the texel and the values.
Expr* applyTexelAtomic(Call& call, const Proxy& texel, std::span<Expr* const> arguments);

}  // namespace spry::hlsl

// The methods and indexing of textures and typed buffers. They become the tree's texture functions.
#pragma once

#include "hlsl/intrinsics.h"

namespace spry::hlsl {

/// Null if no texture has a method of the call's name; `nearMiss` then has seen those that there are.
Expr* callTextureMethod(Call& call, NearMiss& nearMiss);
/// For `tex2D` and its kin. Null if `name` is none of them.
Expr* callOldTextureFunction(Call& call, std::string_view name);

/// For `.mips` and `.sample`. Null if the texture has no such member.
Expr* findTextureLevels(Context& context, Expr* texture, Subject at);
/// Also for what `findTextureLevels` gives.
Expr* indexTexture(Context& context, Expr* texture, Expr* index, Subject at);

/// `arguments` are the texel and the values.
Expr* applyTexelAtomic(Call& call, const Proxy& texel, std::span<Expr* const> arguments);

}  // namespace spry::hlsl

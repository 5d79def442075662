// The methods of textures and typed buffers. They become the tree's texture functions.
#pragma once

#include "front/hlsl/values/intrinsics.h"
#include "target/term.h"

namespace spry::hlsl {

/// Null if no texture has a method of the call's name; `nearMiss` then has seen those that there are.
Expr* callTextureMethod(Call& call, NearMiss& nearMiss);
/// For `tex2D` and its kin. Null if `name` is none of them.
Expr* callOldTextureFunction(Call& call, std::string_view name);

Terms listTextureMethods(const Type* texture);

}  // namespace spry::hlsl

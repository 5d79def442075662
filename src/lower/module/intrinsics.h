// What a shader says about SPIR-V directly. Whether that is valid is up to the shader.
#pragma once

#include "lower/module/context.h"
#include "tree/spirv_intrinsics.h"

namespace spry::lower {

void requireSpirv(Context& context, const SpirvQualifiers& spirv);

Id intrinsicTypeId(Context& context, const SpirvQualifiers& spirv);
Id callIntrinsic(Context& context, const Expr* call);

/// For a variable, or for `member` of a struct. `list` may be null.
void applyIntrinsicDecorations(Context& context, Id id, std::optional<Word> member, const SpirvQualifiers* list);
void addIntrinsicModes(Context& context, Id entryPoint);

}  // namespace spry::lower

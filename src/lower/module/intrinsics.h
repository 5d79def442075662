// What a shader says about SPIR-V directly. Whether that is valid is up to the shader.
#pragma once

#include "lower/module/context.h"
#include "tree/spirv_intrinsics.h"

namespace spry::lower {

/// Operands that know which of them are literals.
struct Operands : WordList {
  void appendLiteral(const Expr* value);

  spv::LiteralSet literals;
};

/// Tells the optimizer the form of an instruction. `head` is the result type and the result, as far as there are any.
void describeForeign(Context& context, spv::Op op, Words head, const Operands& operands);

void requireSpirv(Context& context, const SpirvQualifiers& spirv);

Id intrinsicTypeId(Context& context, const SpirvQualifiers& spirv);

/// For a variable, or for `member` of a struct. `list` may be null.
void applyIntrinsicDecorations(Context& context, Id id, std::optional<Word> member, const SpirvQualifiers* list);
void addIntrinsicModes(Context& context, Id entryPoint);

}  // namespace spry::lower

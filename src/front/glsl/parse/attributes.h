// The `[[...]]` attributes of statements and functions.
#pragma once

#include "front/glsl/context.h"
#include "target/term.h"

namespace spry::glsl {

struct Attribute {
  Subject at;
  /// Null if it has none.
  Expr* argument = nullptr;
  /// Set for `spirv_instruction`, which stands where attributes do.
  const SpirvQualifiers* instruction = nullptr;
};

using Attributes = ArenaList<Attribute>;

/// `stmt` is null if the attributes stood before something that is no statement.
void applyAttributes(Context& context, const Attributes& attributes, Stmt* stmt);
void applyAttributes(Context& context, const Attributes& attributes, Function& function);

Terms listAttributes();

}  // namespace spry::glsl

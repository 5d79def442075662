// The globals that the application provides.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// The blocks that have no descriptor.
inline constexpr Flags kSpecialBlocks{Flag::PushConstant, Flag::ShaderRecord};

const Uniform* declareUniform(Context& context, const Specifiers& specifiers, const Declarator& declarator);
Expr* useUniform(Context& context, const Uniform& uniform, Location location);

/// A `cbuffer` or `tbuffer` while its members are read.
struct OpenBlock {
  Variable* variable;
  Type* type;
  /// Its place among the claims for bindings, if it has one.
  std::optional<std::size_t> claim{};
};
OpenBlock openBlock(Context& context, const Specifiers& specifiers, const Declarator& declarator, bool isTextureBuffer);
const Uniform* addToBlock(Context& context, Variable& block, const Specifiers& specifiers,
                          const Declarator& declarator);
void closeBlock(Context& context, const OpenBlock& block);

/// Notes that `resource` is used as it is, and not copied.
void noteDirectUse(Context& context, const Expr* resource, bool comparesDepth = false);

/// Settles what depends on all uses of a resource.
void finishResources(Context& context);

}  // namespace spry::hlsl

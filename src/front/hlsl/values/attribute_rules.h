// Where attributes may stand, in a dialect that does not pass over a misplaced one.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

enum class Site : std::uint8_t {
  /// A global that the application provides.
  Uniform,
  /// Any other global.
  Static,
  Local,
  Field,
  Parameter,
  Function,
  /// A `cbuffer` or `tbuffer`.
  Block,
};

/// `type` is that of what is declared, and null for a block or a function.
void checkAttributes(Context& context, const Attributes& attributes, Site site, const Type* type);

}  // namespace spry::hlsl

#pragma once

#include "front/glsl/context.h"
#include "sema/precision.h"

namespace spry::glsl {

/// For `precision mediump float;`. It lasts to the end of the scope.
void setDefaultPrecision(Context& context, const Type* type, Precision precision, Subject at);

/// The precision of a declaration: the one written, or else the default for its type.
Precision resolvePrecisionSlowly(Context& context, const Type* type, Precision written, Subject at);
inline Precision resolvePrecision(Context& context, const Type* type, Precision written, Subject at) {
  if (written != Precision::None || context.language.isEs() || !context.defaults.precisions.empty() ||
      type->has(Trait::Opaque))
    return resolvePrecisionSlowly(context, type, written, at);
  return context.obeysPrecision() && carriesPrecision(type) ? Precision::High : Precision::None;
}

}  // namespace spry::glsl

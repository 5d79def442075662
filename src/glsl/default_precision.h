#pragma once

#include "glsl/context.h"

namespace spry::glsl {

/// For `precision mediump float;`. It lasts to the end of the scope.
void setDefaultPrecision(Context& context, const Type* type, Precision precision, Subject at);

/// The precision of a declaration: the one written, or else the default for its type.
Precision resolvePrecision(Context& context, const Type* type, Precision written, Subject at);

}  // namespace spry::glsl

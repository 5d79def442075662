// The layout qualifiers that give an image its format.
#pragma once

#include "glsl/context.h"

namespace spry::glsl {

/// `type` with the format in its image type, which SPIR-V needs there. Reports a format that does not fit the texels.
const Type* withImageFormat(Context& context, const Type* type, spv::ImageFormat format, Subject at);

/// An image without a format must be `writeonly`. Returns whether that is so.
bool requireReadableFormat(Context& context, const Declaration& declaration, Subject at);

/// Whether a global variable may have, or may lack, a format.
void checkImageFormat(Context& context, const Variable& variable, Subject at);

}  // namespace spry::glsl

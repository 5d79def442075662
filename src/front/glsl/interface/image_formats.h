// The layout qualifiers that give an image its format.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

const Type* addImageFormat(Context& context, const Type* type, spv::ImageFormat format, Subject at);

/// `type` with the format in its image type, which SPIR-V needs there. Reports a format that does not fit the texels.
inline const Type* withImageFormat(Context& context, const Type* type, spv::ImageFormat format, Subject at) {
  return format == spv::ImageFormat::Unknown ? type : addImageFormat(context, type, format, at);
}

/// An image without a format must be `writeonly`. Returns whether that is so.
bool requireReadableFormat(Context& context, const Declaration& declaration, Subject at);

/// Whether a global variable may have, or may lack, a format.
void checkImageFormat(Context& context, const Variable& variable, Subject at);

}  // namespace spry::glsl

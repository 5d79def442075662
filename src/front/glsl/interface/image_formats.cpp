#include "front/glsl/interface/image_formats.h"

#include "front/glsl/interface/layout_qualifiers.h"
#include "tree/handles.h"

namespace spry::glsl {

using spv::ImageFormat;

const Type* addImageFormat(Context& context, const Type* type, ImageFormat format, Subject at) {
  if (!isStorageImage(type)) return type;
  if (type->isArray()) {
    return context.types.array(addImageFormat(context, type->element, format, at), type->length,
                               type->specializedLength);
  }
  ImageShape shape = type->image;
  shape.format = format;
  const Type* formatted = context.types.image(type->scalar, shape);
  const LayoutQualifier& row = describeFormat(format);
  if (static_cast<Scalar>(row.key) != (type->scalar == Scalar::Half ? Scalar::Float : type->scalar))
    context.report(at, Problem::FormatDoesNotFit, row.name, formatted);
  return formatted;
}

bool requireReadableFormat(Context& context, const Declaration& declaration, Subject at) {
  const Qualifiers& qualifiers = declaration.qualifiers;
  if (!isStorageImage(declaration.type) || qualifiers.format != ImageFormat::Unknown ||
      qualifiers.has(Flag::WriteOnly) || context.language.isEnabled(Extension::EXT_shader_image_load_formatted))
    return true;
  context.report(at, Problem::ReadableImageWithoutFormat,
                 context.language.isEs() ? "" : ", or '#extension GL_EXT_shader_image_load_formatted : enable'");
  return false;
}

void checkImageFormat(Context& context, const Variable& variable, Subject at) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const bool isImage = isStorageImage(variable.type);
  if (qualifiers.format == ImageFormat::Unknown) {
    const bool isEsWithoutSpirv = context.language.isEs() && !context.language.makesSpirv();
    if (isImage && qualifiers.storage == Storage::Uniform && requireReadableFormat(context, variable, at) &&
        isEsWithoutSpirv)
      context.report(at, Problem::EsImageWithoutFormat);
    return;
  }
  if (!isImage) return context.report(at, Problem::FormatOnNonImage);
  const std::string_view name = describeFormat(qualifiers.format).name;
  const bool isSingleWord = name.starts_with("r32") || name.starts_with("r64");
  if (context.language.isEs() && !isSingleWord && !qualifiers.has({Flag::ReadOnly, Flag::WriteOnly}))
    context.report(at, Problem::EsImageReadAndWritten, name);
}

}  // namespace spry::glsl

// Types to GLSL names, and image names back to types.
#include "base/text.h"
#include "tree/declaration.h"
#include "tree/expr.h"
#include "tree/type.h"

namespace spry {
namespace {

using spv::Dim;

// In the order of `ImageKind`.
constexpr std::string_view kImageKindNames[] = {"sampler", "texture", "image", "subpassInput"};

// A name that is the start of another comes after it.
constexpr std::pair<Dim, std::string_view> kDimNames[] = {{Dim::Dim1D, "1D"},  {Dim::Rect, "2DRect"},
                                                          {Dim::Dim2D, "2D"},  {Dim::Dim3D, "3D"},
                                                          {Dim::Cube, "Cube"}, {Dim::Buffer, "Buffer"}};

constexpr std::string_view kExternalName = "samplerExternalOES";
constexpr std::string_view kYuvName = "__samplerExternal2DY2YEXT";

void appendImageName(std::string& out, Scalar texel, ImageShape shape) {
  if (shape.isExternal || shape.isYuv) return appendText(out, shape.isYuv ? kYuvName : kExternalName);
  out += describe(texel).prefix;
  out += shape.dim == Dim::TileImageDataEXT ? "attachmentEXT" : kImageKindNames[ordinal(shape.kind)];
  for (const auto& [dim, name] : kDimNames) out += dim == shape.dim ? name : "";
  out += shape.isMultisampled ? "MS" : "";
  out += shape.isArrayed ? "Array" : "";
  out += shape.isShadow ? "Shadow" : "";
}

void appendNumericName(std::string& out, const Type* type) {
  const ScalarInfo& scalar = describe(type->scalar);
  if (type->isScalar()) return appendText(out, scalar.name);
  if (type->isVector()) return appendText(out, format("{}vec{}", scalar.prefix, type->rows));
  out += format("{}mat{}", scalar.prefix, type->columns);
  if (type->rows != type->columns) out += format("x{}", type->rows);
}

void appendParametricName(std::string& out, const Type* type) {
  // In the order of `Family`.
  constexpr std::string_view kNames[] = {"coopmat",   "coopmatNV",      "coopvecNV",    "vector",
                                         "tensorARM", "tensorLayoutNV", "tensorViewNV", "spirv_type"};
  out.append(kNames[ordinal(type->family)]) += '<';
  if (type->scalar != Scalar::Count) out += describe(type->scalar).name;
  if (type->element) appendText(out, type->element);
  for (const Expr* parameter : type->parameters) {
    out += out.back() == '<' ? "" : ", ";
    out += parameter->isConstant()         ? format("{}", parameter->values->integer())
           : parameter->op == Op::Variable ? format("{}", parameter->variable->name)
                                           : "...";
  }
  out += '>';
}

bool exists(Scalar texel, ImageShape shape) {
  const Dim dim = shape.dim;
  if (shape.isMultisampled && dim != Dim::Dim2D && dim != Dim::SubpassData) return false;
  if (shape.isArrayed && dim != Dim::Dim1D && dim != Dim::Dim2D && dim != Dim::Cube) return false;
  if (bitsOf(texel) == 64 && shape.kind != ImageKind::Storage) return false;
  return !shape.isShadow || (shape.kind == ImageKind::Combined && isFloat(texel) && !shape.isMultisampled &&
                             dim != Dim::Dim3D && dim != Dim::Buffer);
}

}  // namespace

void appendText(std::string& out, const Type* type) {
  const Type* base = type->innermost();
  if (base->isNumeric()) {
    appendNumericName(out, base);
  } else if (base->isImage()) {
    appendImageName(out, base->scalar, base->image);
  } else if (base->is(TypeKind::Parametric)) {
    appendParametricName(out, base);
  } else if (base->record) {
    out += base->record->name ? base->record->name.text() : "struct";
  } else if (base->is(TypeKind::Handle)) {
    out += kHandleNames[ordinal(base->handle)];
  } else {
    out += base->isVoid() ? "void" : base->isError() ? "?" : "string";
  }
  for (; type->isArray(); type = type->element) out += type->length == 0 ? "[]" : format("[{}]", type->length);
}

std::optional<NamedImage> parseImageName(std::string_view name) {
  NamedImage image{Scalar::Float, {}};
  ImageShape& shape = image.shape;
  shape.isExternal = name == kExternalName;
  shape.isYuv = name == kYuvName;
  if (shape.isExternal || shape.isYuv) return image;

  for (const Scalar texel : {Scalar::Int64, Scalar::Uint64, Scalar::Half, Scalar::Int, Scalar::Uint}) {
    if (name.starts_with("image") || !consumePrefix(name, describe(texel).prefix)) continue;
    image.texel = texel;
    break;
  }
  if (name == "attachmentEXT") {
    shape.kind = ImageKind::Subpass;
    shape.dim = Dim::TileImageDataEXT;
    return image;
  }
  std::size_t kind = 0;
  while (kind < std::size(kImageKindNames) && !consumePrefix(name, kImageKindNames[kind])) ++kind;
  if (kind == std::size(kImageKindNames)) return std::nullopt;
  shape.kind = static_cast<ImageKind>(kind);
  shape.dim = shape.kind == ImageKind::Subpass ? Dim::SubpassData : Dim::None;
  for (const auto& [dim, spelling] : kDimNames) {
    if (shape.dim == Dim::None && consumePrefix(name, spelling)) shape.dim = dim;
  }
  shape.isMultisampled = consumePrefix(name, "MS");
  shape.isArrayed = consumePrefix(name, "Array");
  shape.isShadow = consumePrefix(name, "Shadow");
  if (!name.empty() || shape.dim == Dim::None || !exists(image.texel, shape)) return std::nullopt;
  return image;
}

}  // namespace spry

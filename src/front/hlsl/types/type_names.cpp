// HLSL's names for types, in both directions.
#include <algorithm>

#include "base/text.h"
#include "front/hlsl/types/types.h"
#include "spirv/grammar.h"

namespace spry::hlsl {
namespace {

using enum Access;
using spv::Dim;
using spv::ExecutionMode;
using Width = Guise::Width;

constexpr ObjectRow texture(std::string_view name, Access access, Dim dim, bool isArrayed = false,
                            bool isMultisampled = false) {
  ImageShape shape;
  shape.kind = dim == Dim::SubpassData ? ImageKind::Subpass : access == Read ? ImageKind::Texture : ImageKind::Storage;
  shape.dim = dim;
  shape.isArrayed = isArrayed;
  shape.isMultisampled = isMultisampled;
  return {name, Kind::Texture, access, shape};
}

constexpr ObjectRow combined(std::string_view name, Dim dim, bool isArrayed = false, bool isMultisampled = false) {
  ObjectRow row = texture(name, Read, dim, isArrayed, isMultisampled);
  row.image.kind = ImageKind::Combined;
  return row;
}

constexpr ObjectRow kObjects[] = {
    texture("Texture1D", Read, Dim::Dim1D),
    texture("Texture1DArray", Read, Dim::Dim1D, true),
    texture("Texture2D", Read, Dim::Dim2D),
    texture("Texture2DArray", Read, Dim::Dim2D, true),
    texture("Texture2DMS", Read, Dim::Dim2D, false, true),
    texture("Texture2DMSArray", Read, Dim::Dim2D, true, true),
    texture("Texture3D", Read, Dim::Dim3D),
    texture("TextureCube", Read, Dim::Cube),
    texture("TextureCubeArray", Read, Dim::Cube, true),
    texture("Buffer", Read, Dim::Buffer),
    texture("RWTexture1D", Write, Dim::Dim1D),
    texture("RWTexture1DArray", Write, Dim::Dim1D, true),
    texture("RWTexture2D", Write, Dim::Dim2D),
    texture("RWTexture2DArray", Write, Dim::Dim2D, true),
    texture("RWTexture3D", Write, Dim::Dim3D),
    texture("RWBuffer", Write, Dim::Buffer),
    texture("RasterizerOrderedTexture1D", Ordered, Dim::Dim1D),
    texture("RasterizerOrderedTexture1DArray", Ordered, Dim::Dim1D, true),
    texture("RasterizerOrderedTexture2D", Ordered, Dim::Dim2D),
    texture("RasterizerOrderedTexture2DArray", Ordered, Dim::Dim2D, true),
    texture("RasterizerOrderedTexture3D", Ordered, Dim::Dim3D),
    texture("RasterizerOrderedBuffer", Ordered, Dim::Buffer),
    texture("SubpassInput", Read, Dim::SubpassData),
    texture("SubpassInputMS", Read, Dim::SubpassData, false, true),
    combined("sampler1D", Dim::Dim1D),
    combined("sampler2D", Dim::Dim2D),
    combined("sampler3D", Dim::Dim3D),
    combined("samplerCUBE", Dim::Cube),
    combined("vk::SampledTexture1D", Dim::Dim1D),
    combined("vk::SampledTexture1DArray", Dim::Dim1D, true),
    combined("vk::SampledTexture2D", Dim::Dim2D),
    combined("vk::SampledTexture2DArray", Dim::Dim2D, true),
    combined("vk::SampledTexture2DMS", Dim::Dim2D, false, true),
    combined("vk::SampledTexture2DMSArray", Dim::Dim2D, true, true),
    combined("vk::SampledTexture3D", Dim::Dim3D),
    combined("vk::SampledTextureCUBE", Dim::Cube),
    combined("vk::SampledTextureCUBEArray", Dim::Cube, true),
    {"StructuredBuffer", Kind::StructuredBuffer},
    {"RWStructuredBuffer", Kind::StructuredBuffer, Write},
    {"RasterizerOrderedStructuredBuffer", Kind::StructuredBuffer, Ordered},
    {"AppendStructuredBuffer", Kind::StructuredBuffer, Append},
    {"ConsumeStructuredBuffer", Kind::StructuredBuffer, Consume},
    {"ByteAddressBuffer", Kind::ByteBuffer},
    {"RWByteAddressBuffer", Kind::ByteBuffer, Write},
    {"RasterizerOrderedByteAddressBuffer", Kind::ByteBuffer, Ordered},
    {"ConstantBuffer", Kind::ConstantBuffer},
    {"TextureBuffer", Kind::ConstantBuffer, Read, {}, 1},
    {"InputPatch", Kind::InputPatch},
    {"OutputPatch", Kind::OutputPatch},
    {"PointStream", Kind::Stream, Write, {}, spv::word(ExecutionMode::OutputPoints)},
    {"LineStream", Kind::Stream, Write, {}, spv::word(ExecutionMode::OutputLineStrip)},
    {"TriangleStream", Kind::Stream, Write, {}, spv::word(ExecutionMode::OutputTriangleStrip)},
    {"RayQuery", Kind::RayQuery},
    {"vk::BufferPointer", Kind::BufferPointer},
    {"vk::SpirvType", Kind::Foreign, Read, {}, 3},
    {"vk::SpirvOpaqueType", Kind::Foreign, Read, {}, 1},
    {"vk::ext_type", Kind::Foreign},
    {"vk::integral_constant", Kind::ForeignOperand, Read, {}, 2},
    {"vk::Literal", Kind::ForeignOperand, Read, {}, 1},
};
constexpr TableIndex kObjectIndex(kObjects);

struct ScalarName {
  std::string_view name;
  Scalar scalar;
  Width width = Width::AsStored;
  Precision precision = Precision::None;
};

// Of those for one scalar, the first is how messages spell it.
constexpr ScalarName kScalarNames[] = {
    {"float", Scalar::Float},
    {"int", Scalar::Int},
    {"uint", Scalar::Uint},
    {"bool", Scalar::Bool},
    {"double", Scalar::Double},
    {"float16_t", Scalar::Half},
    {"int16_t", Scalar::Int16},
    {"uint16_t", Scalar::Uint16},
    {"int64_t", Scalar::Int64},
    {"uint64_t", Scalar::Uint64},
    {"float32_t", Scalar::Float},
    {"float64_t", Scalar::Double},
    {"int32_t", Scalar::Int},
    {"uint32_t", Scalar::Uint},
    {"dword", Scalar::Uint},
    {"int8_t4_packed", Scalar::Uint},
    {"uint8_t4_packed", Scalar::Uint},
    {"half", Scalar::Float, Width::Half},
    {"min16float", Scalar::Float, Width::Min16, Precision::Medium},
    {"min10float", Scalar::Float, Width::Min10, Precision::Medium},
    {"min16int", Scalar::Int, Width::Min16, Precision::Medium},
    {"min12int", Scalar::Int, Width::Min10, Precision::Medium},
    {"min16uint", Scalar::Uint, Width::Min16, Precision::Medium},
};

std::optional<Shape> parseShape(std::string_view text) {
  const auto size = [&](std::size_t i) {
    return text[i] >= '1' && text[i] <= '4' ? static_cast<std::uint32_t>(text[i] - '0') : 0;
  };
  if (text.empty()) return Shape{};
  if (text.size() == 1 && size(0) != 0) return Shape{1, size(0)};
  if (text.size() == 3 && size(0) != 0 && text[1] == 'x' && size(2) != 0) return Shape{size(0), size(2), true};
  return std::nullopt;
}

std::string spellNumeric(const Type* type) {
  const Guise guise = guiseOf(type);
  const auto isItsName = [&](const ScalarName& row) {
    return row.width == guise.width &&
           (guise.width == Width::AsStored ? row.scalar == type->scalar : classOf(row.scalar) == classOf(type->scalar));
  };
  const auto* row = std::ranges::find_if(kScalarNames, isItsName);
  const std::string_view scalar = row == std::end(kScalarNames) ? "min16uint" : row->name;
  const Shape shape = shapeOf(type);
  if (shape.isMatrix) return format("{}{}x{}", scalar, shape.rows, shape.columns);
  return shape.columns > 1 || guise.isVectorOfOne ? format("{}{}", scalar, shape.columns) : std::string(scalar);
}

std::string spellArgument(const TemplateArgument& argument) {
  if (argument.value) return format("{}", argument.value->values->integer());
  if (!argument.type) return std::string(argument.templateName.text());
  return argument.isConst ? "const " + spell(argument.type) : spell(argument.type);
}

std::string spellClass(const SourceType& source) {
  std::string text(source.name ? source.name.text() : "(unnamed)");
  for (const TemplateArgument& argument : source.arguments) {
    text += &argument == source.arguments.data() ? "<" : ", ";
    // Arguments that nest could double the text at each level.
    text += text.size() > 200 ? "..." : spellArgument(argument);
  }
  return source.arguments.empty() ? text : text + '>';
}

std::string spellElement(const Type* type) {
  const SourceType* source = type->source;
  if (kindOf(type) == Kind::BufferBlock) return spell(source->element);
  if (source && (source->kind == Kind::Class || source->kind == Kind::Enum || source->kind >= Kind::Foreign))
    return spellClass(*source);
  if (source && source->object)
    return source->element ? format("{}<{}>", source->object->name, spell(source->element))
                           : std::string(source->object->name);
  if (type->isNumeric()) return spellNumeric(type);
  if (type == handleType(Handle::Sampler)) return "SamplerState";
  if (type == handleType(Handle::ShadowSampler)) return "SamplerComparisonState";
  return type == handleType(Handle::AccelerationStructure) ? "RaytracingAccelerationStructure" : format("{}", type);
}

}  // namespace

std::string blockNameOf(const SourceType& buffer) {
  const Type* element = buffer.element ? buffer.element->innermost() : nullptr;
  const std::string start = format("type.{}", buffer.object->name);
  if (!element || !element->isNumeric()) return element ? format("{}.{}", start, element->source->name) : start;
  const std::string matrix = element->isMatrix() ? format("mat{}", element->columns) : "";
  const std::string vector = element->isScalar() ? "" : format("v{}", element->rows);
  return format("{}.{}{}{}", start, matrix, vector,
                element->scalar == Scalar::Half ? "half" : spell(numericType(element->scalar)));
}

const ObjectRow* findObject(Name name) { return kObjectIndex.find(name.text(), name.hash()); }
std::span<const ObjectRow> objectRows() { return kObjects; }

std::optional<NumericName> parseNumericName(std::string_view name) {
  for (const ScalarName& row : kScalarNames) {
    std::string_view rest = name;
    if (!consumePrefix(rest, row.name)) continue;
    if (const std::optional<Shape> shape = parseShape(rest))
      return NumericName{row.scalar, *shape, {row.width, rest == "1"}, row.precision};
  }
  return std::nullopt;
}

std::string spell(const Type* type) {
  std::string text = spellElement(type->innermost());
  for (; type->isArray(); type = type->element) text += type->length == 0 ? "[]" : format("[{}]", type->length);
  return text;
}

Terms listNumericNames() {
  Terms terms;
  for (const ScalarName& row : kScalarNames) {
    terms.push_back({std::string(row.name)});
    if (row.name.ends_with("_packed")) continue;
    for (int rows = 2; rows <= 4; ++rows) {
      terms.push_back({format("{}{}", row.name, rows)});
      for (int columns = 2; columns <= 4; ++columns) terms.push_back({format("{}{}x{}", row.name, rows, columns)});
    }
  }
  return terms;
}

}  // namespace spry::hlsl

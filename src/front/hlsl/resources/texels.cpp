#include "front/hlsl/resources/texels.h"

#include <algorithm>

#include "front/hlsl/resources/texture_lookup.h"
#include "front/hlsl/values/assignment.h"
#include "front/hlsl/values/conversions.h"

namespace spry::hlsl {
namespace {

using enum TextureFeature;
using Instruction = spv::Op;

Expr* readTexel(Steps& steps, const Proxy& proxy) {
  Lookup lookup(steps, proxy.object);
  lookup[Slot::Coordinate] = proxy.index;
  return toElement(steps, lookup.read(), proxy.object->type);
}

// A texel must have at least as many components as the format, which has one, two or four. A copy of a texture does not
// know which format its original was given.
void writeTexel(Steps& steps, const Proxy& proxy, Expr* value) {
  const Type* type = proxy.object->type;
  const std::uint32_t count = value->type->scalarCount;
  const ImageShape natural = steps.context.factory.object(*type->source->object, type->source->element)->image;
  Expr* data = steps.cast(value, numericType(type->scalar, count));
  const bool hasNaturalFormat = type->image.format == natural.format && natural.format != spv::ImageFormat::Unknown &&
                                storageOf(proxy.object) == Storage::Uniform;
  if (count == 3 || (count < 4 && !hasNaturalFormat))
    data = steps.construct(numericType(type->scalar, 4),
                           {data, steps.context.build.zero(numericType(type->scalar, 4 - count), steps.at.location)});
  Lookup lookup(steps, proxy.object);
  lookup.use = Data;
  lookup[Slot::Coordinate] = proxy.index;
  lookup[Slot::Data] = data;
  steps.add(lookup.emit(lowering(Form::ImageAccess, Instruction::ImageWrite).withEffects(), voidType(), "imageStore"));
}

Expr* toIndex(Context& context, Expr* index, std::uint32_t size, Subject at) {
  const Scalar scalar = index->type->scalar == Scalar::Int ? Scalar::Int : Scalar::Uint;
  return convertImplicitly(context, index, numericType(scalar, size), at, "in the index");
}

// It only gathers its operands for the index that must follow. As a value it is an empty struct.
Expr* halfIndexed(Context& context, Kind kind, Exprs operands, Subject at) {
  static constexpr ObjectRow kLevels{"(levels of a texture)", Kind::TextureLevels};
  static constexpr ObjectRow kLevel{"(level of a texture)", Kind::TextureLevel};
  Expr* value =
      context.build.construct(context.factory.object(kind == Kind::TextureLevels ? kLevels : kLevel), {}, at.location);
  context.places.halfIndexed.emplace(value, std::pair(*operands.begin(), *std::prev(operands.end())));
  return value;
}

}  // namespace

Expr* findTextureLevels(Context& context, Expr* texture, Subject at) {
  const ImageShape shape = texture->type->image;
  const bool exists =
      isIndexed(shape) && (at.token() == "mips" ? isSampled(shape) : at.token() == "sample" && shape.isMultisampled);
  return exists ? halfIndexed(context, Kind::TextureLevels, {texture}, at) : nullptr;
}

Expr* indexTexture(Context& context, Expr* texture, Expr* index, Subject at) {
  const Kind kind = kindOf(texture->type);
  Expr* level = nullptr;
  if (kind != Kind::Texture) {
    const auto parts = context.places.halfIndexed.find(texture);
    if (parts == context.places.halfIndexed.end()) return context.fail(at, Problem::LevelWithoutIndex);
    std::tie(texture, level) = parts->second;
  }
  if (kind == Kind::TextureLevels)
    return halfIndexed(context, Kind::TextureLevel, {texture, toIndex(context, index, 1, at)}, at);
  const ImageShape shape = texture->type->image;
  if (!isIndexed(shape)) return context.fail(at, Problem::NotIndexable, texture->type);
  index = toIndex(context, index, coordinateSize(texture->type), at);
  if (shape.kind == ImageKind::Storage)
    return readProxy(context, {.read = readTexel, .write = writeTexel, .object = texture, .index = index}, at);
  Steps steps(context, at);
  Lookup lookup(steps, texture);
  lookup[Slot::Coordinate] = index;
  lookup[shape.isMultisampled ? Slot::Sample : Slot::Lod] = level;
  return steps.then(toElement(steps, lookup.read(), texture->type));
}

Expr* applyTexelAtomic(Call& call, const Proxy& texel, std::span<Expr* const> arguments) {
  using enum spv::ImageFormat;
  const Type* texture = texel.object->type;
  if (texture->scalar != arguments[0]->type->scalar)
    return call.context.fail(call.at, Problem::AtomicOnWidenedTexel, arguments[0]->type, numericType(texture->scalar));
  if (std::ranges::count(std::array{R32i, R32ui, R32f, R64i, R64ui}, texture->image.format) == 0)
    return call.context.fail(call.at, Problem::AtomicNeedsOneComponent);
  // The instruction takes the texture's address.
  Lookup lookup(call, rootVariable(texel.object) ? texel.object : call.hold(texel.object));
  lookup.use = arguments.size() == 3 ? TextureUse{Comparator, Data} : Data;
  lookup[Slot::Coordinate] = texel.index;
  if (arguments.size() == 3) lookup[Slot::Comparator] = arguments[1];
  lookup[Slot::Data] = arguments.back();
  Lowering how = call.row->lowering;
  how.form = Form::ImageAtomic;
  return lookup.emit(how, arguments.back()->type, call.row->name);
}

}  // namespace spry::hlsl

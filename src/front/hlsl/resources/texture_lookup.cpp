#include "front/hlsl/resources/texture_lookup.h"

#include <utility>

#include "front/hlsl/resources/resources.h"

namespace spry::hlsl {

using enum TextureFeature;

Lookup::Lookup(Steps& steps, Expr* texture, Expr* sampler, bool compares) : steps_(steps), image_(texture) {
  Context& context = steps.context;
  noteDirectUse(context, texture, compares);
  if (!sampler && !compares) return;
  ImageShape shape = texture->type->image;
  shape.kind = ImageKind::Combined;
  shape.isShadow = compares;
  const Type* combined = context.types.image(texture->type->scalar, shape);
  if (!sampler) {
    image_ = retype(context, texture, combined);
    return;
  }
  image_ = context.build.node(Op::Construct, combined, steps.at.location, {texture, sampler});
  image_->properties |= (texture->properties | sampler->properties) & Property::NonUniform;
}

Expr* Lookup::sample() {
  Lookup& self = *this;
  constexpr std::tuple<Slot, TextureFeature, std::string_view> kFeatures[] = {{Slot::Lod, Lod, "Lod"},
                                                                              {Slot::GradientX, Gradient, "Grad"},
                                                                              {Slot::Offset, Offset, "Offset"},
                                                                              {Slot::Offsets, Offsets, "Offsets"},
                                                                              {Slot::MinLod, Clamp, "Clamp"}};
  std::string name = use.has(Fetch)     ? "textureFetch"
                     : use.has(Gather)  ? "textureGather"
                     : use.has(Project) ? "textureProj"
                                        : "texture";
  for (const auto& [slot, feature, suffix] : kFeatures) {
    if (!self[slot] || (slot == Slot::Lod && use.has(Fetch))) continue;
    use |= feature;
    name += suffix;
  }
  const ImageShape shape = image_->type->image;
  Expr*& coordinate = self[Slot::Coordinate];
  if (shape.isShadow && !use.has(Gather) && coordinate->type->rows < 4) {
    coordinate =
        steps_.context.build.node(Op::Construct, numericType(Scalar::Float, coordinate->type->rows + 1U),
                                  steps_.at.location, {coordinate, std::exchange(self[Slot::Reference], nullptr)});
  }
  const bool isDepth = shape.isShadow && !use.has(Gather);
  return emit(lowering(Form::Texture, spv::Op::Nop), numericType(image_->type->scalar, isDepth ? 1 : 4), name);
}

Expr* Lookup::read() {
  const ImageShape shape = image_->type->image;
  if (shape.kind == ImageKind::Subpass) use |= Subpass;
  if (shape.kind >= ImageKind::Storage) {
    const Lowering how = lowering(Form::ImageAccess, status ? spv::Op::ImageSparseRead : spv::Op::ImageRead);
    return emit(how, numericType(image_->type->scalar, 4),
                shape.kind == ImageKind::Storage ? "imageLoad" : "subpassLoad");
  }
  use |= Fetch;
  Expr*& level = (*this)[shape.isMultisampled ? Slot::Sample : Slot::Lod];
  if (!level && shape.dim != spv::Dim::Buffer) level = steps_.integer(0);
  return sample();
}

Expr* Lookup::emit(Lowering how, const Type* result, std::string_view name) {
  Context& context = steps_.context;
  Expr*& texel = (*this)[Slot::Texel];
  if (status) {
    use |= Sparse;
    texel = steps_.temporary(result);
    how = how.withEffects();
  }
  const BuiltinFunction* row =
      context.arena.make(BuiltinFunction(context.names.intern(name).text(), use, kAlways, how));
  const TextureSlots list = slotsOf(*row, std::span(&image_, 1), context.language);
  std::vector<Expr*> arguments{image_};
  for (const Slot slot : std::span(list.slots).first(list.count)) {
    if ((*this)[slot] && slot != Slot::Bias) arguments.push_back((*this)[slot]);
  }
  if (Expr* bias = (*this)[Slot::Bias]) arguments.push_back(bias);
  Expr* call = steps_.builtin(*row, status ? intType() : result, arguments);
  call->precision = Precision::None;
  if (!status) return call;
  steps_.assign(status, call);
  return texel;
}

Expr* toElement(Steps& steps, Expr* texel, const Type* texture) {
  const Type* element = texture->source->element;
  if (texel->isError()) return texel;
  if (!element->isNumeric() || element->isMatrix()) return steps.cast(texel, element);
  if (element->isScalar()) return steps.cast(steps.part(texel, 0), element);
  return steps.cast(steps.construct(numericType(texel->type->scalar, element->rows), {texel}), element);
}

std::uint32_t coordinateSize(const Type* texture) { return texture->image.dimensions() + texture->image.isArrayed; }

}  // namespace spry::hlsl

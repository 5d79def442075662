#include "builtins/listing.h"

#include <algorithm>

#include "tree/expr.h"

namespace spry {
namespace {

// In the order of `Slot`.
constexpr std::string_view kSlotRoles[] = {
    "coordinate", "reference",   "lod",    "sample",    "dx",        "dy",   "offset",     "offsets", "minLod",
    "texel",      "granularity", "coarse", "footprint", "component", "bias", "comparator", "data",    "ordering"};
static_assert(std::size(kSlotRoles) == ordinal(Slot::Ordering) + 1);

std::string patternText(const TypePattern& pattern, const Binding& binding, TypeTable& types) {
  const Type* type = instantiate(pattern, binding, types);
  return type ? format("{}{}", passingText(pattern.passing), type) : format("{}any", passingText(pattern.passing));
}

void addInstance(const BuiltinFunction& row, const Binding& binding, TypeTable& types, Terms& out) {
  const Signature& signature = row.signature;
  Term term{std::string(row.name), row.gate};
  for (const TypePattern& parameter : std::span(signature.parameters).first(signature.count)) {
    if (parameter.rows == TypePattern::kVectorSize && binding.size == 1) return;
    term.parameters.push_back(patternText(parameter, binding, types));
  }
  if (signature.isVariadic) term.parameters.emplace_back("...");
  term.type = patternText(signature.result, binding, types);
  // A letter that the signature lacks gives the same overload again.
  const auto isSame = [&](const Term& other) { return other.type == term.type && other.parameters == term.parameters; };
  if (std::ranges::none_of(out, isSame)) out.push_back(std::move(term));
}

std::string slotText(Slot slot, const BuiltinFunction& row, std::span<Expr* const> arguments, TypeTable& types) {
  if (slot == Slot::Footprint) return format("out gl_TextureFootprint{}DNV", arguments[0]->type->image.dimensions());
  return format(slot == Slot::Texel ? "out {}" : "{}", slotType(slot, row, arguments, types));
}

Terms listImageOverloads(const BuiltinFunction& row, const Language& language, TypeTable& types) {
  Terms terms;
  for (const Type* image : allImages(types)) {
    if (!acceptsImage(row, image, language)) continue;
    Expr first;
    first.type = image;
    const std::array arguments{&first};
    const TextureSlots slots = slotsOf(row, arguments, language);
    Term term{
        std::string(row.name), row.gate, format("{}", imageFunctionResult(row, image)), {format("{}", image)}, {""}};
    for (std::size_t i = 0; i < slots.count; ++i) {
      if (i >= slots.required) terms.push_back(term);
      term.parameters.push_back(slotText(slots.slots[i], row, arguments, types));
      term.roles.push_back(kSlotRoles[ordinal(slots.slots[i])]);
    }
    terms.push_back(std::move(term));
  }
  return terms;
}

}  // namespace

std::vector<const Type*> allImages(TypeTable& types) {
  std::vector<std::string> names{""};
  const auto extendBy = [&](std::initializer_list<std::string_view> endings) {
    std::vector<std::string> longer;
    for (const std::string& name : names) {
      for (const std::string_view ending : endings) longer.push_back(name + std::string(ending));
    }
    names = std::move(longer);
  };
  extendBy({"", "i", "u", "f16", "i64", "u64"});
  extendBy({"sampler", "texture", "image", "subpassInput", "attachmentEXT"});
  extendBy({"", "1D", "2D", "3D", "Cube", "2DRect", "Buffer", "ExternalOES"});
  extendBy({"", "MS"});
  extendBy({"", "Array"});
  extendBy({"", "Shadow"});
  std::vector<const Type*> images;
  for (const std::string& name : names) {
    if (const std::optional<NamedImage> image = parseImageName(name))
      images.push_back(types.image(image->texel, image->shape));
  }
  return images;
}

Terms listOverloads(const BuiltinFunction& row, const Language& language, TypeTable& types) {
  if (row.lowering.takesImage()) return listImageOverloads(row, language, types);
  Terms terms;
  for (const Scalar scalar : row.scalars) {
    for (std::uint8_t size = 1; size <= 4; ++size) addInstance(row, {scalar, size, 2, 2}, types, terms);
    for (std::uint8_t shape = 1; shape < 9; ++shape) {
      addInstance(row, {scalar, 4, static_cast<std::uint8_t>(2 + shape / 3), static_cast<std::uint8_t>(2 + shape % 3)},
                  types, terms);
    }
  }
  return terms;
}

std::string typeTextOf(const BuiltinVariable& row, TypeTable& types) {
  const std::string type =
      row.structName.empty() ? format("{}", instantiate(row.type, {}, types)) : std::string(row.structName);
  return row.length && row.type.arrayLength == 0 ? type + "[]" : type;
}

const Type* typeOf(const BuiltinConstant& row) { return numericType(row.scalar, row.limits[1] ? 3 : 1); }

std::string_view passingText(Passing passing) {
  return passing == Passing::In ? "" : passing == Passing::Out ? "out " : "inout ";
}

}  // namespace spry

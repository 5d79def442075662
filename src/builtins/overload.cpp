#include "builtins/overload.h"

#include <algorithm>

namespace spry {

[[gnu::always_inline]] inline void OverloadSet::begin(const BuiltinFunction& row, const Type* result) {
  overloads.emplace_back() = {nullptr, &row, result, static_cast<std::uint32_t>(parameters.size()), 0};
}

[[gnu::always_inline]] inline void OverloadSet::addParameter(const Type* type, Passing passing) {
  parameters.emplace_back() = {type, passing};
  ++overloads.back().count;
}

void OverloadSet::add(Function* function) {
  overloads.emplace_back() = {function, nullptr, function->result, static_cast<std::uint32_t>(parameters.size()), 0};
  for (const Variable* parameter : function->parameters) addParameter(parameter->type, parameter->passing);
}

void OverloadSet::add(const BuiltinFunction& row, std::span<Expr* const> arguments, ScalarSet scalars,
                      const Language& language, TypeTable& types) {
  if (row.lowering.takesImage()) return addImageOverloads(row, arguments, language, types);
  const Signature& signature = row.signature;
  const std::size_t given = std::min<std::size_t>(signature.count, arguments.size());
  Binding binding;
  for (std::size_t i = 0; i < given; ++i) binding.learnSizes(signature.parameters[i], arguments[i]->type);
  for (const Scalar scalar : row.scalars& scalars) {
    binding.scalar = scalar;
    begin(row, instantiate(signature.result, binding, types));
    for (std::size_t i = 0; i < signature.count; ++i) {
      const Type* type = instantiate(signature.parameters[i], binding, types);
      addParameter(type ? type : i < given ? arguments[i]->type : errorType(), signature.parameters[i].passing);
    }
    for (std::size_t i = given; signature.isVariadic && i < arguments.size(); ++i)
      addParameter(arguments[i]->type, Passing::In);
    if (!overloads.back().result) overloads.back().result = arguments.empty() ? errorType() : arguments[0]->type;
  }
}

void OverloadSet::addImageOverloads(const BuiltinFunction& row, std::span<Expr* const> arguments,
                                    const Language& language, TypeTable& types) {
  if (arguments.empty() || !acceptsImage(row, arguments[0]->type, language)) return;
  const Type* image = arguments[0]->type;
  const TextureSlots list = slotsOf(row, arguments, language);
  // The front end declares the footprint's struct, so it is known here only as the argument's type.
  const std::size_t footprint = list.argumentOf(Slot::Footprint);
  if (footprint != 0 && (footprint >= arguments.size() || !isFootprintOf(arguments[footprint]->type, image))) return;
  begin(row, imageFunctionResult(row, image));
  addParameter(image, Passing::In);
  const std::size_t count = std::clamp<std::size_t>(arguments.size() - 1, list.required, list.count);
  for (const Slot slot : std::span(list.slots).first(count)) {
    const Type* type = slot == Slot::Footprint ? arguments[footprint]->type : slotType(slot, row, arguments, types);
    addParameter(type, slot == Slot::Texel || slot == Slot::Footprint ? Passing::Out : Passing::In);
  }
}

Scalar deduceScalar(const BuiltinFunction& row, std::span<Expr* const> arguments) {
  for (std::size_t i = 0; i < row.signature.count && i < arguments.size(); ++i) {
    const TypePattern& pattern = row.signature.parameters[i];
    if (pattern.kind == TypePattern::Kind::Numeric && pattern.scalar == TypePattern::kGeneric) {
      return arguments[i]->type->innermost()->scalar;
    }
  }
  return Scalar::Float;
}

}  // namespace spry

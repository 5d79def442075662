#include "front/glsl/expr/constructors.h"

#include <algorithm>

#include "front/glsl/conversions.h"
#include "front/glsl/extensions/parametric_types.h"
#include "front/glsl/extensions/references.h"
#include "front/glsl/rules/opaque_rules.h"
#include "spry/options.h"
#include "target/features.h"
#include "tree/handles.h"

namespace spry::glsl {
namespace {

// `open` with the lengths that it lacks taken from `example`.
const Type* completeLengths(Context& context, const Type* open, const Type* example) {
  if (!open->has(Trait::UnsizedArray) || !open->isArray() || !example->isArray()) return open;
  const Type* element = completeLengths(context, open->element, example->element);
  const Type* sized = open->length != 0 ? open : example;
  return context.types.array(element, sized->length, sized->specializedLength);
}

const Type* completeArray(Context& context, const Type* open, std::span<Expr* const> elements) {
  if (!open->isArray() || !open->has(Trait::UnsizedArray)) return open;
  const Type* element = completeLengths(context, open->element, elements.front()->type);
  return context.types.array(element, open->length != 0 ? open->length : static_cast<std::uint32_t>(elements.size()),
                             open->specializedLength);
}

// One argument for each member, element, column or component.
Expr* constructFromParts(Context& context, const Type* type, std::span<Expr*> arguments, Subject at) {
  if (isBoundOpaque(context, type)) return context.fail(at, Problem::ConstructsOpaque, type);
  if (type->specializedLength) return context.fail(at, Problem::SpecializedArrayConstructed);
  if (arguments.size() != type->partCount()) {
    return context.fail(at, Problem::ConstructorValueCount, type, type->partCount(), type->partCount() == 1 ? "" : "s",
                        arguments.size());
  }
  for (std::uint32_t i = 0; i < arguments.size(); ++i) {
    Expr* converted = tryConvert(context, arguments[i], type->part(i));
    if (!converted) {
      return context.fail({arguments[i]->location, at.token()}, Problem::ConstructorValueType, i + 1, type,
                          type->part(i), arguments[i]->type);
    }
    if (converted->isError() || type->part(i)->isError()) return context.build.error(at.location);
    arguments[i] = converted;
  }
  requireArithmetic(context, type, at);
  return context.build.construct(type, arguments, at.location);
}

bool checkComponentCount(Context& context, const Type* type, std::span<Expr* const> arguments, Subject at) {
  std::uint32_t components = 0;
  for (const Expr* argument : arguments) {
    if (!argument->type->isNumeric()) {
      context.report(at, Problem::CannotConstructFrom, type, argument->type);
      return false;
    }
    if (components >= type->scalarCount) {
      context.report({argument->location, at.token()}, Problem::ConstructorTooManyArguments, type, type->scalarCount,
                     type->isScalar() ? "" : "s");
      return false;
    }
    if (type->isMatrix() && argument->type->isMatrix()) {
      if (arguments.size() == 1) return context.require(since(120, 100), at, "making a matrix from a matrix");
      context.report(at, Problem::MatrixFromMatrixAndMore);
      return false;
    }
    components += argument->type->scalarCount;
  }
  if (components == 1 || components >= type->scalarCount) return true;
  context.report(at, Problem::ConstructorTooFewComponents, type, type->scalarCount, components);
  return false;
}

// A type that can only be stored has no constants, and converts only to and from the 32-bit type of its kind.
Expr* convertExplicitly(Context& context, Expr* value, Scalar to, Location location) {
  if (bitsOf(to) >= 32 || value->type->scalar == to || arithmeticScalars(context.language).has(to))
    return context.build.convert(value, to);
  if (classOf(value->type->scalar) != classOf(to))
    value = context.build.convert(value, isFloat(to) ? Scalar::Float : isSigned(to) ? Scalar::Int : Scalar::Uint);
  return context.build.node(Op::Convert, value->type->withScalar(to), location, {value});
}

Expr* constructNumeric(Context& context, const Type* type, std::span<Expr*> arguments, Subject at) {
  if (!checkComponentCount(context, type, arguments, at)) return context.build.error(at.location);
  Expr* const first = arguments.front();
  const bool keepsShape =
      arguments.size() == 1 && first->type->rows == type->rows && first->type->columns == type->columns;
  if (!keepsShape) requireArithmetic(context, type, at);
  for (Expr*& argument : arguments) {
    const ScalarSet both{argument->type->scalar, type->scalar};
    if (both.has(Scalar::Bool) && both.has(kStorageOnlyFloats))
      return context.fail(at, Problem::ConstructThroughFloat, type, argument->type);
    // There are no matrices of integers, so the components have to be picked first.
    if (argument->type->isMatrix() && !isFloat(type->scalar)) {
      const Type* floats = type->withScalar(argument->type->scalar);
      const std::uint32_t count = std::min(argument->type->scalarCount, floats->scalarCount);
      argument = context.build.construct(numericType(floats->scalar, count), std::span(&argument, 1), at.location);
    }
    argument = convertExplicitly(context, argument, type->scalar, at.location);
  }
  if (keepsShape && arguments.front() != first) return arguments.front();
  return context.build.construct(type, arguments, at.location);
}

Expr* constructCombinedSampler(Context& context, const Type* type, std::span<Expr*> arguments, Subject at) {
  if (!context.require(kAlways.vulkanOnly(), at, "making a sampler from a texture"))
    return context.build.error(at.location);
  ImageShape shape = type->image;
  shape.kind = ImageKind::Texture;
  shape.isShadow = false;
  const Type* texture = context.types.image(type->scalar, shape);
  shape.kind = ImageKind::Combined;
  const bool hasOwnSampler =
      context.options.bindings.autoSampledTextures && arguments[0]->type == context.types.image(type->scalar, shape);
  if (arguments.size() != 2 || (arguments[0]->type != texture && !hasOwnSampler) || arguments[1]->type->isArray() ||
      !isSeparateSampler(arguments[1]->type)) {
    return context.fail(at, Problem::SamplerConstructorArguments, type, texture);
  }
  Expr* combined = context.build.construct(type, arguments, at.location);
  combined->precision = arguments[0]->precision;
  return combined;
}

Expr* checkList(Context& context, const Type* type, Expr* list, Subject at) {
  const std::span<Expr*> elements = list->operands();
  const Subject brace{list->location, at.token()};
  if (elements.empty()) {
    if (type->has({Trait::Opaque, Trait::UnsizedArray}) ||
        holdsFamily(context, type, {Family::TensorLayout, Family::TensorView}))
      return context.fail(brace, Problem::NoZeroValue, type);
    list->type = type;
    return list;
  }
  if (!type->isArray() && !type->isStruct() && !type->isVector() && !type->isMatrix() &&
      !(type->isWideVector() && type->scalarCount > 0)) {
    return context.fail(brace, Problem::NotInitializedByList, type);
  }
  for (std::uint32_t i = 0; i < elements.size() && (!type->isStruct() || i < type->partCount()); ++i) {
    elements[i] = checkInitializer(context, type->part(i), elements[i], {elements[i]->location, at.token()});
    if (elements[i]->isError()) return elements[i];
  }
  return constructFromParts(context, completeArray(context, type, elements), elements, brace);
}

}  // namespace

Expr* checkConstructor(Context& context, const Type* type, std::span<Expr*> arguments, Subject at) {
  const auto isError = [&](Expr* argument) { return readValue(context, argument)->isError(); };
  if (type->isError() || std::any_of(arguments.begin(), arguments.end(), isError))
    return context.build.error(at.location);
  if (arguments.empty()) return context.fail(at, Problem::ConstructorWithoutArguments);
  if (arguments.size() == 1 && isHandleConversion(context, arguments.front()->type, type))
    return context.build.node(Op::Construct, type, at.location, arguments);
  if (isAddressConversion(type, arguments)) return convertAddress(context, type, arguments.front(), at);
  const auto needsRunTimeRounding = [&](const Expr* argument) {
    return !argument->isConstant() && argument->type->scalar != type->scalar;
  };
  if (!type->isArray() && type->scalar != Scalar::Count && kMicroscalingFloats.has(type->scalar) &&
      std::any_of(arguments.begin(), arguments.end(), needsRunTimeRounding)) {
    return context.fail(at, Problem::ConvertsOnlyConstants, type);
  }
  const auto isWide = [](const Expr* argument) { return argument->type->isWideVector(); };
  if (type->hasComponents() || (type->isScalarOrVector() && std::any_of(arguments.begin(), arguments.end(), isWide))) {
    return constructParametric(context, type, arguments, at);
  }
  if (type->isNumeric()) return constructNumeric(context, type, arguments, at);
  if (type->isArray()) context.require(feature::kArrayValues, at, "an array constructor");
  if (type->isArray() || type->isStruct())
    return constructFromParts(context, completeArray(context, type, arguments), arguments, at);
  if (type->isImage() && type->image.kind == ImageKind::Combined)
    return constructCombinedSampler(context, type, arguments, at);
  return context.fail(at, Problem::NoConstructor, type);
}

Expr* checkCast(Context& context, const Type* type, Expr* operand, Subject at) {
  if (type->isArray() || type->isStruct()) return context.fail(at, Problem::NoCast, type);
  return checkConstructor(context, type, std::span(&operand, 1), at);
}

Expr* checkNonUniform(Context& context, std::span<Expr*> arguments, Subject at) {
  context.unit.followedFlags |= Flag::NonUniform;
  if (arguments.size() != 1 || arguments[0]->type->isVoid()) return context.fail(at, Problem::TakesOneValue);
  // What has no size cannot be copied, so the mark goes on the way to it.
  if (arguments[0]->type->has(Trait::UnsizedArray)) {
    for (Expr* step = arguments[0];; step = step->operand()) {
      step->properties |= Property::NonUniform;
      if (step->op == Op::Index) step->operand(1)->properties |= Property::NonUniform;
      if (!isAccess(step->op)) return arguments[0];
    }
  }
  Expr* marked =
      context.build.node(Op::MarkNonUniform, arguments[0]->type, at.location, {readValue(context, arguments[0])});
  marked->precision = arguments[0]->precision;
  marked->properties |= Property::NonUniform;
  return marked;
}

Expr* checkInitializer(Context& context, const Type* type, Expr* initializer, Subject at) {
  if (type->isError() || initializer->isError()) return context.build.error(at.location);
  if (isInitializerList(initializer)) return checkList(context, type, initializer, at);
  const Type* from = readValue(context, initializer)->type;
  if (!from->isVoid() && !requireCompleteValue(context, initializer, at)) return context.build.error(at.location);
  if (Expr* converted = tryConvert(context, initializer, completeLengths(context, type, from))) return converted;
  return context.fail(at, Problem::InitializerType, type, from, conversionHint(from, type));
}

}  // namespace spry::glsl

#include "front/hlsl/values/conversions.h"

#include <algorithm>

#include "front/hlsl/values/aggregates.h"
#include "front/hlsl/values/steps.h"
#include "sema/lvalue.h"

namespace spry::hlsl {
namespace {

// Each is worse than any number of the one before that a call could have.
constexpr std::uint64_t kPreferredSplat = 1;
constexpr std::uint64_t kPromotion = 1 << 8;
constexpr std::uint64_t kSignChange = 1 << 16;
constexpr std::uint64_t kConversion = 1 << 24;
constexpr std::uint64_t kSplat = std::uint64_t{1} << 32;
constexpr std::uint64_t kTruncation = std::uint64_t{1} << 40;

bool isTwoDimensional(Shape shape) { return shape.rows > 1 && shape.columns > 1; }

std::uint64_t scalarCost(const Type* from, const Type* to) {
  if (from->scalar == to->scalar && guiseOf(from).width == guiseOf(to).width) return 0;
  const std::uint32_t growth = writtenBitsOf(to) / writtenBitsOf(from);
  if (classOf(from->scalar) == classOf(to->scalar)) return growth == 0 ? kSignChange * 2 : kPromotion * growth;
  if (isInteger(from->scalar) && isInteger(to->scalar))
    return kSignChange + (growth == 0 ? kSignChange : kPromotion * growth);
  // Among the rest, the nearest in the order of bool, int, uint, float and double wins, and a later one over an
  // earlier.
  const auto place = [](const Type* type) { return static_cast<std::int64_t>(ordinal(type->scalar)); };
  const std::int64_t distance = place(to) - place(from);
  return kConversion + kPromotion * (static_cast<std::uint64_t>(distance > 0 ? distance : 16 - distance) +
                                     (writtenBitsOf(to) != 32 ? 32 : 0));
}

std::optional<std::uint64_t> shapeCost(Shape from, Shape to, bool prefersSplats = false) {
  if (from == to) return 0;
  if (from.count() == 1 && prefersSplats) return kPreferredSplat * (1 + to.count());
  if (from.count() == 1) return to.count() == 1 ? kPromotion : kSplat + kPromotion * to.count();
  const std::uint64_t truncation = kTruncation + kPromotion * (from.count() - to.count());
  if (to.count() == 1) return truncation;
  if (from.isMatrix && to.isMatrix)
    return to.rows <= from.rows && to.columns <= from.columns ? std::optional(truncation) : std::nullopt;
  if (from.count() == to.count()) return kPromotion;
  const bool areLines = !isTwoDimensional(from) && !isTwoDimensional(to);
  return areLines && to.count() < from.count() ? std::optional(truncation) : std::nullopt;
}

std::optional<std::uint64_t> numericCost(const Dialect::Expressions& rules, const Type* from, const Type* to) {
  if (kindOf(to) == Kind::Enum) {
    const bool converts = rules.convertsToEnums && !to->source->isScoped && from->isIntegerScalar();
    return converts ? std::optional(2 * kConversion) : std::nullopt;
  }
  const std::optional<std::uint64_t> cost = shapeCost(shapeOf(from), shapeOf(to), rules.prefersSplats);
  if (!cost) return std::nullopt;
  return *cost + scalarCost(from, to) + (kindOf(from) == Kind::Enum ? kPromotion : 0) +
         (guiseOf(from).isVectorOfOne == guiseOf(to).isVectorOfOne ? 0 : kPreferredSplat);
}

bool isSameTexture(const Type* a, const Type* b) {
  return kindOf(a) == Kind::Texture && kindOf(b) == Kind::Texture && a->source->object == b->source->object &&
         a->source->element == b->source->element;
}

// Two formulas of specialization constants are two lengths to SPIR-V, even if they are alike.
bool haveSameLength(const Type* a, const Type* b) {
  const Expr* x = a->specializedLength;
  const Expr* y = b->specializedLength;
  return a->length == b->length &&
         (x == y || (x && y && x->op == Op::Variable && y->op == Op::Variable && x->variable == y->variable));
}

// Whether a value of one type is a value of the other without any change.
bool isInterchangeable(const Type* a, const Type* b) {
  if (a->isArray() && b->isArray()) return haveSameLength(a, b) && isInterchangeable(a->element, b->element);
  return a == b || isSameTexture(a, b);
}

bool isResource(const Type* type) {
  return (type->has(Trait::Opaque) && !isAggregate(type) && kindOf(type) != Kind::RayQuery) ||
         kindOf(type) == Kind::ConstantBuffer;
}

Expr* reshape(Steps& steps, Expr* value, const Type* type) {
  const Shape from = shapeOf(value->type);
  const Shape to = shapeOf(type);
  std::vector<Expr*> parts{value};
  if (from.count() == 1 && type->isMatrix()) {
    parts.assign(to.count(), steps.share(value));
  } else if (from.isMatrix && to.isMatrix && to.count() > 1 && from.columns != to.columns && !type->isMatrix()) {
    value = steps.share(value);
    parts.clear();
    for (std::uint32_t i = 0; i < to.count(); ++i)
      parts.push_back(steps.component(value, i / to.columns * from.columns + i % to.columns));
  }
  return steps.construct(type, parts);
}

// For types that `conversionCost` allows.
Expr* convert(Context& context, Expr* value, const Type* type, Subject at) {
  if (isInterchangeable(value->type, type)) return value;
  if (kindOf(value->type) == Kind::HeapElement)
    return decay(context, value->type->source->object->convert(context, value, type));
  if (value->type->isNumeric() && type->isNumeric())
    return retype(context, convertNumeric(context, value, type->scalar, shapeOf(type)), type);
  value = decay(context, value);
  if (derivesFrom(value->type, type)) return baseOf(context, value, type);
  return convertFlat(context, value, type, at);
}

}  // namespace

std::optional<std::uint64_t> conversionCost(const Context& context, const Type* from, const Type* to) {
  if (isInterchangeable(from, to) || from->isError() || to->isError()) return 0;
  if (from->isNumeric() && to->isNumeric()) {
    return numericCost(context.dialect.expressions, from, to);
  }
  const Kind kind = kindOf(from);
  if (kind == Kind::HeapElement)
    return isResource(to) || (kindOf(to) == Kind::Class && isComplete(to)) ? std::optional(kPromotion) : std::nullopt;
  if (kind == Kind::ConstantBuffer || kind == Kind::BufferBlock)
    return conversionCost(context, from->source->element, to);
  if (derivesFrom(from, to)) return kConversion;
  if (from->isArray() && to->isArray() && haveSameLength(from, to) && from->length != 0 && !from->specializedLength) {
    const std::optional<std::uint64_t> cost = conversionCost(context, from->element, to->element);
    if (cost && *cost < kSplat && from->scalarCount == to->scalarCount) return cost;
  }
  // Before 2021, one struct becomes another that has the same members.
  const bool areClasses = kind == Kind::Class && kindOf(to) == Kind::Class && isComplete(from) && isComplete(to) &&
                          context.dialect.expressions.convertsLikeStructs;
  const auto haveSameType = [&](const Field& a, const Field& b) {
    return conversionCost(context, a.type, b.type).value_or(kSplat) <= kConversion &&
           a.type->scalarCount == b.type->scalarCount;
  };
  return areClasses && std::ranges::equal(from->source->fields, to->source->fields, haveSameType)
             ? std::optional(kConversion)
             : std::nullopt;
}

std::optional<std::uint64_t> leastCostToOtherType(const Context& context, const Type* from, bool mayConvertBack) {
  const Dialect::Expressions& rules = context.dialect.expressions;
  switch (kindOf(from)) {
    case Kind::Class: {
      const std::span<const Field> fields = from->source->fields;
      const bool hasBase = !fields.empty() && !fields.front().name;
      return hasBase || rules.convertsLikeStructs || mayConvertBack ? std::optional(kConversion) : std::nullopt;
    }
    case Kind::HeapElement:
    case Kind::ConstantBuffer:
    case Kind::BufferBlock:
    case Kind::MeshOutput: return 0;
    default: break;
  }
  if (from->isArray() || (from->isNumeric() && mayConvertBack)) return 0;
  return from->isNumeric() && rules.convertsToEnums ? std::optional(2 * kConversion) : std::nullopt;
}

Expr* convertNumeric(Context& context, Expr* value, Scalar scalar, Shape shape) {
  const Type* type = context.factory.numeric(scalar, shape);
  if (value->type == type) return value;
  const Shape from = shapeOf(value->type);
  Expr* converted = context.build.convert(value, scalar);
  if (converted != value) converted->properties |= value->properties & Property::NonUniform;
  if (from == shape) return retype(context, converted, type);
  Steps steps(context, {value->location, ""});
  return steps.then(reshape(steps, retype(context, converted, context.factory.numeric(scalar, from)), type));
}

Expr* keepGuise(Context& context, Expr* result, std::span<Expr* const> operands) {
  const Type* type = result->type;
  if (!context.factory.hasGuises() || !type->isNumeric() || kindOf(type) == Kind::Enum) return result;
  std::optional<Guise::Width> widest;
  bool isVectorOfOne = false;
  for (const Expr* operand : operands) {
    const Guise guise = guiseOf(operand->type);
    isVectorOfOne |= guise.isVectorOfOne && shapeOf(type) == Shape{};
    if (operand->type->isNumeric() && operand->type->scalar == type->scalar && !operand->has(Property::Literal))
      widest = std::min(widest.value_or(guise.width), guise.width);
  }
  const Guise kept{widest.value_or(Guise::Width::AsStored), isVectorOfOne};
  return retype(context, result, context.factory.numeric(type->scalar, shapeOf(type), kept));
}

Expr* keepWidth(Context& context, Expr* part, const Expr* whole) {
  if (guiseOf(whole->type) == Guise{} || part->isError()) return part;
  return retype(context, part,
                context.factory.numeric(part->type->scalar, shapeOf(part->type), {guiseOf(whole->type).width}));
}

void warnOfTruncation(Context& context, const Expr* value, Shape shape, Subject at) {
  if (shapeOf(value->type).count() <= shape.count() || context.convertsQuietly) return;
  context.report(at, Problem::ImplicitTruncation, value->type, context.factory.numeric(value->type->scalar, shape));
}

Expr* convertImplicitly(Context& context, Expr* value, const Type* type, Subject at, std::string_view what) {
  if (value->type == type || value->isError()) return value;
  if (type->isError()) return context.build.error(at.location);
  if (!conversionCost(context, value->type, type)) {
    const bool canCast = canConvertFlat(value->type, type);
    return context.fail(at, Problem::CannotConvert, value->type, type, what, canCast ? "; this needs a cast" : "");
  }
  if (value->type->isNumeric()) warnOfTruncation(context, value, shapeOf(type), at);
  return convert(context, value, type, at);
}

Expr* checkCast(Context& context, Expr* value, const Type* type, Subject at) {
  if (value->isError() || type->isError()) return context.build.error(at.location);
  if (type->isVoid()) return value->type->isVoid() ? value : retype(context, Steps(context, at).then(value), type);
  type = decayedType(context, type);
  const Type* from = value->type;
  const bool isToAddress = kindOf(type) == Kind::BufferPointer || type == handleType(Handle::AccelerationStructure);
  if (isToAddress && from->isIntegerScalar())
    return context.build.construct(type, std::array{context.build.convert(value, Scalar::Uint64)}, at.location);
  if (kindOf(from) == Kind::BufferPointer && (kindOf(type) == Kind::BufferPointer || type->isScalar())) {
    Expr* address = context.build.construct(numericType(Scalar::Uint64), std::array{value}, at.location);
    return from == type ? value : checkCast(context, address, type, at);
  }
  const bool areNumbers = from->isNumeric() && type->isNumeric();
  Expr* result = nullptr;
  if (areNumbers ? shapeCost(shapeOf(from), shapeOf(type)).has_value()
                 : conversionCost(context, from, type).has_value()) {
    result = convert(context, value, type, at);
  } else if (canConvertFlat(from, type) && !(areNumbers && shapeOf(from).isMatrix && shapeOf(type).isMatrix)) {
    result = convertFlat(context, decay(context, value), type, at);
  } else {
    return context.fail(at, Problem::CannotCast, from, type);
  }
  result->properties -= Property::OfLiterals;
  if (!result->has(Property::Literal)) return result;
  return context.build.constant(result->type, result->values, result->location);
}

Expr* checkCondition(Context& context, Expr* condition) {
  if (condition->isError() || condition->type == boolType()) return condition;
  if (condition->type->isScalar()) return convertNumeric(context, condition, Scalar::Bool, {});
  return context.fail({condition->location, nameOf(condition)}, Problem::ConditionNotScalar, condition->type,
                      condition->type->isNumeric() ? "; use any() or all()" : "");
}

const Type* decayedType(Context& context, const Type* type) {
  const Type* base = type->innermost();
  if (kindOf(type) == Kind::Reference) return type->source->element;
  if (kindOf(type) == Kind::InputPatch || kindOf(type) == Kind::OutputPatch)
    return context.types.array(type->element, type->length);
  if (kindOf(base) != Kind::ConstantBuffer && kindOf(base) != Kind::BufferBlock) return type;
  return context.factory.withInnermost(type, base->source->element);
}

Expr* decay(Context& context, Expr* value) {
  if (kindOf(value->type) != Kind::ConstantBuffer) return value;
  Steps steps(context, {value->location, ""});
  Expr* block = steps.pin(value);
  return steps.then(
      steps.generate(value->type->source->element, [&](std::uint32_t i) { return steps.part(block, i); }));
}

Expr* baseOf(Context& context, Expr* object, const Type* base) {
  const Type* type = kindOf(object->type) == Kind::ConstantBuffer ? object->type->source->element : object->type;
  if (type == base) return object;
  for (const Field& field : type->source->fields) {
    if (!field.name && derivesFrom(field.type, base))
      return baseOf(context, Steps(context, {object->location, ""}).part(object, field.position), base);
  }
  return object;
}

bool CommonType::add(const Expr* operand) {
  addScalar(operand);
  return addShape(shapeOf(operand->type));
}

bool CommonType::addShape(Shape other) {
  if (shape.count() == 1 || other.count() == 1) {
    if (other.count() > 1 || shape == Shape{}) shape = other;
  } else if (shape.isMatrix == other.isMatrix) {
    shape = {std::min(shape.rows, other.rows), std::min(shape.columns, other.columns), shape.isMatrix};
  } else if (shape.count() != other.count()) {
    if (isTwoDimensional(shape) || isTwoDimensional(other)) return false;
    shape = {1, std::min(shape.count(), other.count())};
  }
  return true;
}

// `Scalar` lists its enumerators from the weakest to the strongest.
void CommonType::addScalar(const Expr* operand) {
  if (operand->has(Property::Literal) && isSigned(operand->type->scalar))
    hasNegativeLiteral_ |= operand->values->integer() < 0;
  Scalar& strongest = operand->has(Property::Literal) ? literal_ : typed_;
  strongest = strongest == Scalar::Count ? operand->type->scalar : std::max(strongest, operand->type->scalar);
}

Scalar CommonType::scalar() const {
  if (literalsYield_ && typed_ != Scalar::Count && isInteger(typed_) && literal_ != Scalar::Count &&
      isInteger(literal_))
    return typed_;
  // An unsigned literal is a large decimal number, which makes nothing unsigned.
  if (literal_ == Scalar::Uint && (typed_ == Scalar::Count ? hasNegativeLiteral_ : isSigned(typed_)))
    return Scalar::Int64;
  if (typed_ == Scalar::Count || literal_ == Scalar::Count) return std::min(typed_, literal_);
  const bool fitsTyped = typed_ != Scalar::Bool && (isFloat(typed_) || literal_ == Scalar::Int);
  return fitsTyped ? typed_ : std::max(typed_, literal_);
}

}  // namespace spry::hlsl

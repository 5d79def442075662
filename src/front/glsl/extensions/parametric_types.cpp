#include "front/glsl/extensions/parametric_types.h"

#include <algorithm>

#include "front/glsl/conversions.h"

namespace spry::glsl {
namespace {

using MatrixUse = spv::CooperativeMatrixUse;

struct Shape {
  bool takesComponent;
  /// After the component type.
  std::size_t least;
  std::size_t most;
  std::string_view usage;
};

// In the order of `Family`.
constexpr Shape kShapes[] = {
    {true, 4, 4, "<type, scope, rows, columns, use>"},
    {false, 4, 4, "<bits, scope, rows, columns>"},
    {true, 1, 1, "<type, components>"},
    {true, 1, 1, "<type, components>"},
    {true, 1, 1, "<type, rank>"},
    {false, 1, 2, "<dimensions, clampMode>"},
    {false, 1, 7, "<dimensions, hasDimensions, permutation...>"},
};

constexpr std::uint64_t kMostComponents = 65'000;
constexpr std::uint64_t kMostTensorDimensions = 5;

constexpr std::pair<Scalar, Extension> kTensorComponents[] = {
    {Scalar::BFloat16, Extension::ARM_tensors_bfloat16},
    {Scalar::FloatE5M2, Extension::ARM_tensors_float_e5m2},
    {Scalar::FloatE4M3, Extension::ARM_tensors_float_e4m3},
};

// The older matrices name their kind of number in the keyword, and its width in the first argument.
Scalar oldMatrixScalar(std::string_view keyword, const Expr* bits) {
  for (std::size_t i = ordinal(Scalar::Int8); i <= ordinal(Scalar::Double) && bits->isConstant(); ++i) {
    const ScalarInfo& info = kScalars[i];
    if (info.bits == bits->values->bits && "fiu"[ordinal(info.scalarClass)] == keyword.front())
      return static_cast<Scalar>(i);
  }
  return Scalar::Count;
}

// What is left out is no clamping, no dimensions of the view's own, and the identity permutation.
void addTensorDefaults(Context& context, Family family, std::uint64_t dimensions, std::vector<Expr*>& values,
                       Location location) {
  if (values.size() == 1)
    values.push_back(context.build.zero(family == Family::TensorView ? boolType() : intType(), location));
  while (family == Family::TensorView && values.size() < dimensions + 2)
    values.push_back(context.build.scalar(Scalar::Int, {values.size() - 2}, location));
}

// All are integers, but for the one that says whether a view has dimensions.
bool haveRightTypes(Family family, std::span<Expr* const> values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Type* type = values[i]->type;
    const bool isInteger = type->isIntegerScalar() && (values[i]->isConstant() || bitsOf(type->scalar) == 32);
    if (!values[i]->isConstantOrSpecialized() ||
        !(family == Family::TensorView && i == 1 ? type == boolType() : isInteger))
      return false;
  }
  return true;
}

bool isConstantAmong(const Expr* value, std::initializer_list<std::uint64_t> wanted) {
  return value->isConstant() && std::find(wanted.begin(), wanted.end(), value->values->bits) != wanted.end();
}

bool exceeds(const Expr* value, std::uint64_t most) { return value->isConstant() && value->values->bits > most; }

std::optional<Problem> faultInMatrix(std::span<Expr* const> values) {
  if (values[0]->isConstant() &&
      !isConstantAmong(values[0], {ordinal(spv::Scope::Subgroup), ordinal(spv::Scope::Workgroup)}))
    return Problem::BadMatrixScope;
  const bool hasBadUse = values.size() > 3 && exceeds(values[3], ordinal(MatrixUse::MatrixAccumulatorKHR));
  if (hasBadUse) return Problem::BadMatrixUse;
  return {};
}

std::optional<Problem> faultInView(std::span<Expr* const> values) {
  const std::span<Expr* const> order = values.subspan(2);
  bool isPermutation = !values[0]->isConstant() || values[0]->values->bits == order.size();
  for (std::size_t i = 0; i < order.size(); ++i) {
    const auto repeats = [&](const Expr* earlier) { return isSameParameter(earlier, order[i]); };
    isPermutation &= !exceeds(order[i], order.size() - 1) &&
                     std::none_of(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(i), repeats);
  }
  if (!isPermutation) return Problem::BadPermutation;
  return {};
}

// Null if all is well. A specialization constant may have any value.
std::optional<Problem> faultInValues(Family family, std::span<Expr* const> values) {
  constexpr std::uint64_t kLastClampMode = 4;
  if (family <= Family::CoopMatrixNV) return faultInMatrix(values);
  if (family == Family::TensorView) return faultInView(values);
  if (family == Family::TensorLayout && exceeds(values[1], kLastClampMode)) return Problem::BadClampMode;
  return {};
}

Expr* constructFromComponents(Context& context, const Type* type, std::span<Expr*> arguments, Subject at) {
  std::uint64_t count = 0;
  for (Expr*& argument : arguments) {
    const Type* given = argument->type;
    if (!type->isWideVector() && !type->isScalarOrVector())
      return context.fail(at, Problem::CannotConstructFrom, type, given);
    if ((type->scalarCount != 0 && count >= type->scalarCount) ||
        !(given->isNumeric() || (given->isWideVector() && given->scalarCount > 0))) {
      return context.fail(at, Problem::CannotConstructFromThese, type);
    }
    if (given->isFamily(Family::CoopVector) && type->scalar == Scalar::Bool)
      return context.fail(at, Problem::CannotConstructFrom, type, given);
    count += given->scalarCount;
    if (!given->isMatrix() || isFloat(type->scalar)) argument = context.build.convert(argument, type->scalar);
    if (argument->type->scalar != type->scalar) return context.fail(at, Problem::CannotConstructFrom, type, given);
  }
  if (count >= type->scalarCount) return context.build.construct(type, arguments, at.location);
  return context.fail(at, Problem::ConstructorTooFewComponents, type, type->scalarCount, count);
}

}  // namespace

const Type* checkParametricType(Context& context, Family family, std::span<Expr*> arguments, Subject at) {
  const Shape& shape = kShapes[ordinal(family)];
  if (std::any_of(arguments.begin(), arguments.end(), [](const Expr* argument) { return argument->isError(); }))
    return errorType();
  const Type* component =
      !arguments.empty() && arguments.front()->op == Op::TypeName ? arguments.front()->type : voidType();
  const bool isIntrinsic = family == Family::CoopMatrix && component->isFamily(Family::Spirv);
  const bool hasComponent = component->isScalar() || isIntrinsic;
  std::vector<Expr*> values(arguments.begin() + (hasComponent ? 1 : 0), arguments.end());
  if (hasComponent != shape.takesComponent || values.size() < shape.least || values.size() > shape.most ||
      !haveRightTypes(family, values)) {
    return context.fail(at, Problem::TypeArgumentsForm, at.token(), shape.usage)->type;
  }
  Scalar scalar = component->scalar;
  const Expr* first = context.build.defaultValue(values.front());
  const std::uint64_t size = first ? first->values->bits : 1;
  if (family == Family::CoopMatrixNV) {
    scalar = oldMatrixScalar(at.token(), values.front());
    values.erase(values.begin());
  }
  const bool isAddressing = family == Family::TensorLayout || family == Family::TensorView;
  if (!isAddressing && !isIntrinsic &&
      (scalar == Scalar::Count || (scalar == Scalar::Bool && family < Family::LongVector) ||
       (kMicroscalingFloats.has(scalar) && family != Family::LongVector))) {
    return context.fail(at, Problem::BadComponentType)->type;
  }
  for (const auto& [narrow, extension] : kTensorComponents) {
    if (family == Family::Tensor && scalar == narrow)
      context.require(with(extension), at, format("with '{}', this", numericType(scalar)));
  }
  const std::uint64_t most = isAddressing ? kMostTensorDimensions : kMostComponents;
  if (family >= Family::CoopVector && values.front()->isConstant() && (size == 0 || size > most))
    return context.fail(at, Problem::TypeSizeOutOfRange, most)->type;
  if (isAddressing) addTensorDefaults(context, family, size, values, at.location);
  if (const auto fault = faultInValues(family, values)) return context.fail(at, *fault)->type;
  if (family <= Family::CoopMatrixNV && isConstantAmong(values.front(), {ordinal(spv::Scope::Workgroup)}) &&
      !kWorkgroupStages.has(context.stage()))
    context.report(at, Problem::MatrixScopeWithoutWorkgroup, stageName(context.stage()));
  if (family == Family::Tensor) context.language.pragmas |= Pragma::UseStorageBuffer;
  if (family <= Family::CoopVector)
    context.language.pragmas |= {Pragma::UseVulkanMemoryModel, Pragma::UseStorageBuffer};
  if (family == Family::LongVector && values.front()->isConstant() && size >= 2 && size <= 4)
    return numericType(scalar, static_cast<std::uint32_t>(size));
  return context.types.parametric(family, scalar, values,
                                  static_cast<std::uint32_t>(std::clamp<std::uint64_t>(size, 1, most)),
                                  isIntrinsic ? component : nullptr);
}

Expr* constructParametric(Context& context, const Type* type, std::span<Expr*> arguments, Subject at) {
  const Type* first = arguments.front()->type;
  if (arguments.size() == 1 && first->isScalar()) {
    arguments[0] = context.build.convert(arguments[0], type->scalar);
    return context.build.construct(type, arguments, at.location);
  }
  if (arguments.size() == 1 && first->hasComponents() && type->hasComponents()) {
    if (first->withScalar(type->scalar) == type)
      return first == type ? context.build.construct(type, arguments, at.location)
                           : context.build.convert(arguments[0], type->scalar);
    if (changesOnlyUse(context, first, type)) return context.build.node(Op::Convert, type, at.location, arguments);
  }
  return constructFromComponents(context, type, arguments, at);
}

const Type* parametricResult(Context& context, Op op, Expr*& left, Expr*& right) {
  const Type* wide = left->type->hasComponents() ? left->type : right->type;
  const bool isLong = wide->isFamily(Family::LongVector);
  const bool isShift = op == Op::ShiftLeft || op == Op::ShiftRight;
  Expr*& other = left->type == wide ? right : left;
  if (other->type->isScalar() && !isShift) {
    if (Expr* converted = tryConvert(context, other, wide->part())) other = converted;
  } else if (isLong && !isShift && other->type->isFamily(Family::LongVector)) {
    if (Expr* converted = tryConvert(context, right, left->type)) right = converted;
    if (Expr* converted = tryConvert(context, left, right->type)) left = converted;
    wide = left->type;
  }
  if (kStorageOnlyFloats.has(wide->scalar)) return nullptr;
  if (op == Op::Equal || op == Op::NotEqual) return isLong && left->type == right->type ? boolType() : nullptr;
  if (op > Op::BitXor || wide->scalar == Scalar::Bool ||
      (op >= Op::Modulo && (!isInteger(wide->scalar) || !wide->isWideVector())))
    return nullptr;
  if (isShift)
    return left->type == wide && isInteger(right->type->scalar) &&
                   (right->type->isScalar() || wide->withScalar(right->type->scalar) == right->type)
               ? wide
               : nullptr;
  if (other->type == wide->part()) return op == Op::Multiply || isLong ? wide : nullptr;
  if (op == Op::Multiply && wide->isFamily(Family::CoopMatrixNV)) return nullptr;
  return left->type == right->type ? wide : nullptr;
}

bool changesOnlyUse(const Context& context, const Type* from, const Type* to) {
  if (!from->isFamily(Family::CoopMatrix) || !to->isFamily(Family::CoopMatrix) ||
      !context.language.allows(with(Extension::NV_cooperative_matrix2, Extension::EXT_cooperative_matrix_maintenance1)))
    return false;
  if (!mayHaveUse(from, MatrixUse::MatrixAccumulatorKHR) && !mayHaveUse(to, MatrixUse::MatrixAccumulatorKHR))
    return false;
  return std::equal(from->parameters.begin(), from->parameters.end() - 1, to->parameters.begin(), isSameParameter);
}

bool mayHaveUse(const Type* matrix, spv::CooperativeMatrixUse use) {
  const Expr* given = matrix->parameters.back();
  return !given->isConstant() || given->values->bits == ordinal(use);
}

Expr* parametricLength(Context& context, Expr* object, Subject at) {
  if (object->type->isWideVector()) return context.build.convert(object->type->parameters.front(), Scalar::Int);
  Expr* length = context.build.node(Op::ArrayLength, intType(), at.location,
                                    {context.build.node(Op::TypeName, object->type, at.location)});
  // Only the device knows it, but it is constant there.
  if (object->type->isFamily(Family::CoopMatrixNV)) length->properties |= Property::Specialized;
  return length;
}

}  // namespace spry::glsl

#include "front/glsl/conversions.h"

#include "sema/lvalue.h"
#include "target/features.h"

namespace spry::glsl {
namespace {

using enum Extension;

constexpr Gate kToFloat = desktopSince(120).orWith(EXT_shader_implicit_conversions);
constexpr Gate kToUnsigned = desktopSince(400).orWith(ARB_gpu_shader5, NV_gpu_shader5, EXT_shader_implicit_conversions);
constexpr Gate kSizedConversions =
    with(EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_int8,
         EXT_shader_explicit_arithmetic_types_int16, EXT_shader_explicit_arithmetic_types_int32,
         EXT_shader_explicit_arithmetic_types_int64, EXT_shader_explicit_arithmetic_types_float16,
         EXT_shader_explicit_arithmetic_types_float32);

constexpr std::pair<ScalarSet, Gate> kArithmeticGates[] = {
    {Scalar::Uint, feature::kModern},
    {Scalar::Double, feature::kDouble},
    {Scalar::Half, feature::kHalfArithmetic},
    {{Scalar::Int8, Scalar::Uint8}, feature::kInt8Arithmetic},
    {{Scalar::Int16, Scalar::Uint16}, feature::kInt16Arithmetic},
    {{Scalar::Int64, Scalar::Uint64}, feature::kInt64},
};

enum : Rank { kExact, kPromotion, kConversion, kSignChange, kIntegerToFloat, kIntegerToDouble };

// Conversions never lose range: they go to a wider type, or from signed to unsigned.
bool widens(Scalar from, Scalar to) {
  if (from == Scalar::Bool || to == Scalar::Bool) return false;
  if (from == Scalar::FloatUE8M0 || kMicroscalingFloats.has(to)) return false;
  if (isFloat(from)) return isFloat(to) && bitsOf(to) > bitsOf(from);
  if (isFloat(to)) return bitsOf(to) >= bitsOf(from) && !kStorageOnlyFloats.has(to);
  return bitsOf(to) > bitsOf(from) || (bitsOf(to) == bitsOf(from) && isSigned(from));
}

bool isEnabled(Scalar from, Scalar to, const Language& language) {
  if (bitsOf(from) == 32 && to == Scalar::Float && language.allows(kToFloat)) return true;
  if (kStorageOnlyFloats.has(from) || language.allows(kSizedConversions) ||
      language.allows(with(EXT_shader_explicit_arithmetic_types_float64, NV_gpu_shader5))) {
    return true;
  }
  const ScalarSet available = arithmeticScalars(language);
  return !language.isEs() && available.has(from) && available.has(to) && (bitsOf(from) != 32 || bitsOf(to) != 32);
}

}  // namespace

Rank rankScalarConversion(Scalar from, Scalar to, const Language& language) {
  if (from == to) return kExact;
  // Nearly every conversion is of a literal without a suffix.
  if (from == Scalar::Int && to == Scalar::Float && language.allows(kToFloat)) return kIntegerToFloat;
  if (from == Scalar::Int && to == Scalar::Uint && language.allows(kToUnsigned))
    return language.isEnabled(NV_gpu_shader5) ? kSignChange : kConversion;
  if (!widens(from, to) || !isEnabled(from, to, language)) return kNoConversion;
  if (isFloat(from) != isFloat(to)) return to == Scalar::Double ? kIntegerToDouble : kIntegerToFloat;
  if (!isFloat(from) && language.isEnabled(NV_gpu_shader5))
    return isSigned(from) != isSigned(to) ? kSignChange : bitsOf(to) == 32 ? kPromotion : kConversion;
  const bool isPromotion = isFloat(from) ? bitsOf(to) == 2 * bitsOf(from) : to == Scalar::Int;
  return isPromotion ? kPromotion : kConversion;
}

Rank rankConversion(const Type* from, const Type* to, const Language& language) {
  if (isSameType(from, to) || from->isError() || to->isError()) return kExact;
  if (from->isFamily(Family::LongVector) && to->isFamily(Family::LongVector) && from->withScalar(to->scalar) == to) {
    return rankScalarConversion(from->scalar, to->scalar, language);
  }
  if (!from->isNumeric() || !to->isNumeric() || from->rows != to->rows || from->columns != to->columns)
    return kNoConversion;
  return rankScalarConversion(from->scalar, to->scalar, language);
}

Expr* tryConvertSlowly(Context& context, Expr* value, const Type* to) {
  if (!canConvert(value->type, to, context.language)) return nullptr;
  return (value->type->isNumeric() && to->isNumeric()) || (value->type->isWideVector() && to->isWideVector())
             ? context.build.convert(value, to->scalar)
             : value;
}

std::string conversionHint(const Type* from, const Type* to) {
  const bool canConstruct =
      from->isNumeric() && to->isNumeric() &&
      (from->isScalar() || from->scalarCount >= to->scalarCount || (from->isMatrix() && to->isMatrix()));
  return canConstruct ? format("; write {}(...) to convert it", to) : "";
}

ScalarSet arithmeticScalars(const Language& language) {
  ScalarSet scalars = ScalarSet::all();
  for (const auto& [gated, gate] : kArithmeticGates) {
    if (!language.allows(gate)) scalars -= gated;
  }
  return scalars;
}

bool requireArithmeticSlowly(Context& context, const Type* type, Subject at) {
  if (type->innermost()->hasComponents()) return true;
  for (const auto& [gated, gate] : kArithmeticGates) {
    const bool isStorable = bitsOf(gated.first()) < 32;
    if (isStorable && type->scalars.has(gated) && !context.language.allows(gate)) {
      return context.require(gate, at, format("doing more with '{}' than loading, storing and converting it", type));
    }
  }
  return true;
}

bool requireCompleteValueSlowly(Context& context, const Expr* value, Subject at) {
  const Type* type = value->type;
  const char* what = type->isUnsizedArray()                            ? "an array without a size"
                     : type->innermost()->isBlock()                    ? "a block"
                     : type->isVoid() && value->op != Op::FunctionName ? "a 'void' expression"
                                                                       : nullptr;
  if (what) context.report(at, Problem::IncompleteValue, what);
  return !what;
}

void reportWriteOnly(Context& context, const Expr* value) {
  if (value->type->has(Trait::Opaque)) return;
  context.report({value->location, nameOf(value)}, Problem::ReadsWriteOnly);
  allowReading(context, value);
}

void allowReading(const Context& context, const Expr* memory) {
  if (!context.language.makesSpirv()) return;
  for (; isAccess(memory->op); memory = memory->operand()) {
    if (memory->op == Op::Member)
      memory->operand()->type->record->members[memory->member].qualifiers.flags -= Flag::WriteOnly;
  }
  if (memory->op == Op::Variable) memory->variable->qualifiers.flags -= Flag::WriteOnly;
}

}  // namespace spry::glsl

// GLSL's implicit conversions, and what it takes to use a value at all.
#pragma once

#include <string>

#include "front/common/overloads.h"
#include "front/glsl/context.h"

namespace spry::glsl {

/// The floats that have conversions but no arithmetic.
inline constexpr ScalarSet kStorageOnlyFloats =
    kMicroscalingFloats | Scalar::BFloat16 | Scalar::FloatE5M2 | Scalar::FloatE4M3;

Rank rankScalarConversion(Scalar from, Scalar to, const Language& language);
Rank rankConversion(const Type* from, const Type* to, const Language& language);

inline bool canConvert(const Type* from, const Type* to, const Language& language) {
  return from == to || rankConversion(from, to, language) != kNoConversion;
}

/// Null if there is no implicit conversion.
Expr* tryConvertSlowly(Context& context, Expr* value, const Type* to);
inline Expr* tryConvert(Context& context, Expr* value, const Type* to) {
  return value->type == to ? value : tryConvertSlowly(context, value, to);
}

/// How to write the conversion explicitly, as "; write int(...) to convert it", or nothing.
std::string conversionHint(const Type* from, const Type* to);

/// The scalars that the shader may compute with. It may be able to store a few more.
ScalarSet arithmeticScalars(const Language& language);

/// Reports a type that the shader can only store, and returns whether it is fine.
bool requireArithmeticSlowly(Context& context, const Type* type, Subject at);
inline bool requireArithmetic(Context& context, const Type* type, Subject at) {
  constexpr ScalarSet kAlwaysArithmetic{Scalar::Bool, Scalar::Int, Scalar::Uint, Scalar::Float, Scalar::Double};
  return (type->scalars - kAlwaysArithmetic).empty() || requireArithmeticSlowly(context, type, at);
}

/// Reports an expression that cannot be copied: no value at all, a block, or an array without a size.
bool requireCompleteValueSlowly(Context& context, const Expr* value, Subject at);
inline bool requireCompleteValue(Context& context, const Expr* value, Subject at) {
  return value->type->isNumeric() || requireCompleteValueSlowly(context, value, at);
}

void reportWriteOnly(Context& context, const Expr* value);
/// Where reading `writeonly` memory is let through, the module must not say that it is never read.
void allowReading(const Context& context, const Expr* memory);

/// Call for each expression whose value is read.
inline Expr* readValue(Context& context, Expr* value) {
  if (value->has(Property::WriteOnly)) reportWriteOnly(context, value);
  return value;
}

}  // namespace spry::glsl

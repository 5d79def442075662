#include "front/glsl/expr/literals.h"

#include <algorithm>
#include <limits>

#include "front/common/syntax_errors.h"
#include "lex/number.h"
#include "lex/token_text.h"
#include "target/features.h"

namespace spry::glsl {
namespace {

using namespace feature;

struct Suffix {
  std::string_view text;
  Scalar scalar;
  Gate gate;
};

constexpr Suffix kSuffixes[] = {
    {"", Scalar::Int, kAlways},
    {"", Scalar::Float, kAlways},
    {"u", Scalar::Uint, kModern},
    {"f", Scalar::Float, since(120, 300)},
    {"lf", Scalar::Double, kDouble},
    {"hf", Scalar::Half, kHalfArithmetic},
    {"l", Scalar::Int64, kInt64},
    {"ul", Scalar::Uint64, kInt64},
    {"s", Scalar::Int16, kInt16Arithmetic},
    {"us", Scalar::Uint16, kInt16Arithmetic},
    {"fe2m1", Scalar::FloatE2M1, with(Extension::EXT_float_e2m1)},
    {"fe3m2", Scalar::FloatE3M2, with(Extension::EXT_float_e3m2)},
    {"fe2m3", Scalar::FloatE2M3, with(Extension::EXT_float_e2m3)},
    {"fue8m0", Scalar::FloatUE8M0, with(Extension::EXT_float_ue8m0)},
    {"fmxint8", Scalar::FloatMxInt8, with(Extension::EXT_float_mxint8)},
};

const Suffix* findSuffix(const NumberLiteral& literal) {
  const auto isSameLetter = [](char a, char b) { return a == toLower(b); };
  for (const Suffix& suffix : kSuffixes) {
    if (isFloat(suffix.scalar) == literal.isFloat &&
        std::equal(suffix.text.begin(), suffix.text.end(), literal.suffix.begin(), literal.suffix.end(),
                   isSameLetter)) {
      return &suffix;
    }
  }
  return nullptr;
}

// ESSL says what a literal beyond the range of `float` becomes.
double clampToFloat(double real) {
  // Halfway between the greatest float and the next power of two.
  constexpr double kFirstToOverflow = 0x1.ffffffp127;
  if (real >= kFirstToOverflow) return std::numeric_limits<double>::infinity();
  return static_cast<float>(real) < std::numeric_limits<float>::min() ? 0 : real;
}

}  // namespace

Expr* checkNumber(Context& context, Subject token) {
  using Fault = NumberLiteral::Fault;
  const NumberLiteral literal = parseNumber(token.token());
  if (reportBadDigits(context.diagnostics, literal, token)) return context.build.error(token.location);
  const Suffix* suffix = findSuffix(literal);
  if (!suffix) {
    const bool needsPoint = !literal.isFloat && toLower(literal.suffix) == "f";
    return context.fail(token, Problem::BadSuffix, literal.suffix, literal.isFloat ? "a float" : "an integer",
                        needsPoint ? "; a float needs a '.' or an exponent" : "");
  }
  const Scalar scalar = suffix->scalar;
  if (!suffix->text.empty()) context.require(suffix->gate, token, "this suffix");
  if (literal.isFloat) {
    const bool isClamped = scalar == Scalar::Float && context.language.isEs();
    const double real = scalar == Scalar::Double ? literal.real : literal.narrowable;
    const Value value = Value::ofReal(isClamped ? clampToFloat(real) : real);
    return context.build.scalar(scalar, value.convert(Scalar::Double, scalar), token.location);
  }
  if (literal.fault == Fault::TooLarge || (bitsOf(scalar) < 64 && literal.integer >> bitsOf(scalar) != 0)) {
    return context.fail(token, Problem::NumberTooLarge, bitsOf(scalar));
  }
  return context.build.scalar(scalar, Value::wrapped(literal.integer, scalar), token.location);
}

Expr* checkString(Context& context, Subject token) {
  if (!context.require(with(EXT_debug_printf, EXT_spirv_intrinsics, EXT_abort), token, "a string"))
    return context.build.error(token.location);
  return context.build.string(context.names.intern(decodeString(token, context.diagnostics)), token.location);
}

}  // namespace spry::glsl

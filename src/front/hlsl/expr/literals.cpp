#include "front/hlsl/expr/literals.h"

#include <algorithm>
#include <charconv>

#include "front/common/syntax_errors.h"
#include "front/hlsl/expr/access.h"
#include "front/hlsl/values/steps.h"
#include "front/hlsl/values/untyped.h"
#include "lex/number.h"
#include "spry/options.h"

namespace spry::hlsl {
namespace {

struct NamedConstant {
  std::string_view name;
  std::uint32_t value;
};

constexpr NamedConstant kConstants[] = {
    {"RAY_FLAG_NONE", 0},
    {"RAY_FLAG_FORCE_OPAQUE", 0x1},
    {"RAY_FLAG_FORCE_NON_OPAQUE", 0x2},
    {"RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH", 0x4},
    {"RAY_FLAG_SKIP_CLOSEST_HIT_SHADER", 0x8},
    {"RAY_FLAG_CULL_BACK_FACING_TRIANGLES", 0x10},
    {"RAY_FLAG_CULL_FRONT_FACING_TRIANGLES", 0x20},
    {"RAY_FLAG_CULL_OPAQUE", 0x40},
    {"RAY_FLAG_CULL_NON_OPAQUE", 0x80},
    {"RAY_FLAG_SKIP_TRIANGLES", 0x100},
    {"RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES", 0x200},
    {"COMMITTED_NOTHING", 0},
    {"COMMITTED_TRIANGLE_HIT", 1},
    {"COMMITTED_PROCEDURAL_PRIMITIVE_HIT", 2},
    {"CANDIDATE_NON_OPAQUE_TRIANGLE", 0},
    {"CANDIDATE_PROCEDURAL_PRIMITIVE", 1},
    {"HIT_KIND_NONE", 0},
    {"HIT_KIND_TRIANGLE_FRONT_FACE", 0xFE},
    {"HIT_KIND_TRIANGLE_BACK_FACE", 0xFF},
    {"UAV_MEMORY", 0x1},
    {"GROUP_SHARED_MEMORY", 0x2},
    {"ALL_MEMORY", 0xF},
    {"GROUP_SYNC", 0x1},
    {"GROUP_SCOPE", 0x2},
    {"DEVICE_SCOPE", 0x4},
    {"vk::CrossDeviceScope", 0},
    {"vk::DeviceScope", 1},
    {"vk::WorkgroupScope", 2},
    {"vk::SubgroupScope", 3},
    {"vk::InvocationScope", 4},
    {"vk::QueueFamilyScope", 5},
};

NumberLiteral parseBinary(std::string_view digits) {
  NumberLiteral number;
  number.isDecimal = false;
  const std::from_chars_result parsed =
      std::from_chars(digits.data(), digits.data() + digits.size(), number.integer, 2);
  if (parsed.ec == std::errc::invalid_argument) number.fault = NumberLiteral::Fault::NoDigits;
  if (parsed.ec == std::errc::result_out_of_range) number.fault = NumberLiteral::Fault::TooLarge;
  number.suffix = digits.substr(static_cast<std::size_t>(parsed.ptr - digits.data()));
  return number;
}

std::optional<Scalar> floatScalar(const Context& context, std::string_view suffix) {
  if (suffix.empty() || suffix == "f") return Scalar::Float;
  if (suffix == "h") return context.dialect.expressions.has16BitTypes ? Scalar::Half : Scalar::Float;
  return suffix == "l" || suffix == "lf" ? std::optional(Scalar::Double) : std::nullopt;
}

// The first type that holds the number.
std::optional<Scalar> integerScalarOf(const Context& context, const NumberLiteral& number, std::string suffix) {
  const bool isUnsigned = std::erase(suffix, 'u') == 1;
  if (suffix != "" && suffix != "l" && suffix != "ll") return std::nullopt;
  // As in C, a decimal number becomes wider before it becomes unsigned.
  const bool staysSigned =
      context.dialect.expressions.literals == Dialect::Literals::Typed && number.isDecimal && !isUnsigned;
  const bool isWide = suffix == "ll" || (suffix == "l" && context.dialect.expressions.hasWideLong) ||
                      number.integer >> (staysSigned ? 31 : 32) != 0;
  const std::uint32_t bits = isWide ? 64 : 32;
  return integerScalar(bits, !isUnsigned && number.integer >> (bits - 1) == 0);
}

}  // namespace

Expr* checkNumber(Context& context, const Token& token) {
  using Fault = NumberLiteral::Fault;
  const Subject at = token.subject();
  const std::string_view text = token.text();
  const std::size_t afterPoint = text.find('.') + 1;
  if (afterPoint > 1 && afterPoint < text.size() &&
      text.find_first_not_of("xyzwrgba", afterPoint) == std::string_view::npos) {
    Token number = token;
    Token swizzle = token;
    number.name = context.names.intern(text.substr(0, afterPoint - 1));
    swizzle.name = context.names.intern(text.substr(afterPoint));
    return checkDot(context, checkNumber(context, number), swizzle);
  }
  const bool isBinary = text.size() > 1 && text[0] == '0' && toLower(text[1]) == 'b';
  NumberLiteral literal = isBinary ? parseBinary(text.substr(2)) : parseNumber(text);
  if (reportBadDigits(context.diagnostics, literal, at)) return context.build.error(at.location);
  if (literal.fault == Fault::TooLarge) return context.fail(at, Problem::NumberOver64Bits);
  const std::string suffix = toLower(literal.suffix);
  if (!literal.isFloat && (suffix == "f" || suffix == "h")) {
    literal.isFloat = true;
    literal.narrowable = Value{literal.integer}.convert(Scalar::Uint64, Scalar::Float).real();
  }
  const std::optional<Scalar> scalar =
      literal.isFloat ? floatScalar(context, suffix) : integerScalarOf(context, literal, suffix);
  if (!scalar)
    return context.fail(at, Problem::BadSuffix, literal.suffix, literal.isFloat ? "a float" : "an integer", "");
  const Dialect::Literals rule = context.dialect.expressions.literals;
  if (literal.isFloat && suffix.empty() && rule != Dialect::Literals::Typed)
    return untypedReal(context, literal.real, literal.narrowable, at.location);
  const Value real = Value::ofReal(*scalar == Scalar::Double ? literal.real : literal.narrowable);
  Expr* number = context.build.scalar(
      *scalar, literal.isFloat ? real.convert(Scalar::Double, *scalar) : Value::wrapped(literal.integer, *scalar),
      at.location);
  if (suffix == "h" && *scalar == Scalar::Float)
    return retype(context, number, context.factory.numeric(*scalar, {}, {Guise::Width::Half}));
  if (rule == Dialect::Literals::Typed) return number;
  // As in C, only its suffix makes a decimal number unsigned, while its size does so for the others.
  const bool isLarge = classOf(*scalar) == ScalarClass::Unsigned && suffix.find('u') == std::string::npos &&
                       (literal.isDecimal || (rule == Dialect::Literals::Yield && suffix.empty()));
  if (isLarge || (suffix.empty() && isSigned(*scalar))) number->properties |= Property::Literal;
  return number;
}

Expr* checkCharacter(Context& context, const Token& token) {
  constexpr std::string_view kLetters = "abfnrtv0";
  constexpr std::string_view kMeanings("\a\b\f\n\r\t\v\0", 8);
  const std::string_view text = token.text();
  const char written = text[text.size() - 2];
  const std::size_t escape = text[1] == '\\' ? kLetters.find(written) : std::string_view::npos;
  return context.build.scalar(Scalar::Int, Value::ofInteger(escape < kMeanings.size() ? kMeanings[escape] : written),
                              token.location);
}

Expr* findConstant(Context& context, Name name, Location location) {
  const auto* row = std::ranges::find(kConstants, name.text(), &NamedConstant::name);
  if (row == std::end(kConstants)) return nullptr;
  if (name.text().starts_with("RAY_FLAG_SKIP_") && row->value >= 0x100) context.stageUses.cullsPrimitives = true;
  return context.build.scalar(Scalar::Uint, {row->value}, location);
}

Terms listConstants() { return termsOf(kConstants); }

}  // namespace spry::hlsl

#include "glsl/literals.h"

#include <algorithm>
#include <charconv>

#include "preprocess/number.h"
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

// `text` starts after a backslash, and loses the escape.
char takeEscape(std::string_view& text) {
  const bool isHex = consumePrefix(text, "x");
  unsigned code = 0;
  const std::size_t most = std::min<std::size_t>(text.size(), isHex ? 2 : 3);
  const char* end = std::from_chars(text.data(), text.data() + most, code, isHex ? 16 : 8).ptr;
  if (end != text.data() || isHex) {
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return static_cast<char>(code);
  }
  const char letter = text.front();
  text.remove_prefix(1);
  const std::size_t known = std::string_view("abfnrtv").find(letter);
  return known == std::string_view::npos ? letter : "\a\b\f\n\r\t\v"[known];
}

}  // namespace

Expr* checkNumber(Context& context, Subject token) {
  using Fault = NumberLiteral::Fault;
  const NumberLiteral literal = parseNumber(token.token);
  if (literal.fault == Fault::BadDigit)
    return context.fail(token, "bad-number", "a leading 0 makes this octal, which has no digits 8 and 9");
  if (literal.fault == Fault::NoDigits) return context.fail(token, "bad-number", "the number has no digits");
  const Suffix* suffix = findSuffix(literal);
  if (!suffix) {
    const bool needsPoint = !literal.isFloat && toLower(literal.suffix) == "f";
    return context.fail(token, "bad-number", "'{}' is no suffix for {}{}", literal.suffix,
                        literal.isFloat ? "a float" : "an integer",
                        needsPoint ? "; a float needs a '.' or an exponent" : "");
  }
  const Scalar scalar = suffix->scalar;
  if (!suffix->text.empty()) context.require(suffix->gate, token, "this suffix");
  if (literal.isFloat) return context.build.scalar(scalar, Value::ofReal(literal.real), token.location);
  if (literal.fault == Fault::TooLarge || (bitsOf(scalar) < 64 && literal.integer >> bitsOf(scalar) != 0)) {
    return context.fail(token, "number-too-large", "the number does not fit in {} bits", bitsOf(scalar));
  }
  return context.build.scalar(scalar, Value::wrapped(literal.integer, scalar), token.location);
}

Expr* checkString(Context& context, Subject token) {
  if (!context.require(with(EXT_debug_printf, EXT_spirv_intrinsics, EXT_abort), token, "a string"))
    return context.build.error(token.location);
  std::string decoded;
  for (std::string_view text = token.token.substr(1, token.token.size() - 2); !text.empty();) {
    const char c = text.front();
    text.remove_prefix(1);
    decoded += c == '\\' ? takeEscape(text) : c;
  }
  Expr* expr = context.build.node(Op::String, stringType(), token.location);
  // A SPIR-V string ends at its first zero.
  expr->string = context.arena.make(context.names.intern(std::string_view(decoded).substr(0, decoded.find('\0'))));
  return expr;
}

}  // namespace spry::glsl

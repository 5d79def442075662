#include "constant_expressions.h"

#include <bit>
#include <cctype>

namespace spry::test {
namespace {

using Kind = Expression::Kind;

// A letter is a `Kind`: as a capital it is N wide, and otherwise a scalar. `T` is int or uint.
struct Operation {
  /// Followed by the only N that it allows, or by `+` if that must be 2 or more.
  std::string_view result;
  /// `$` and a letter is an operand, which a digit gives another width. `@` and a letter is the name of a type.
  std::string_view pattern;
};

// Masks and offsets keep each operand within the range where the result is defined.
// clang-format off
constexpr Operation kOperations[] = {
    {"T", "$T + $T"}, {"T", "$T - $t"}, {"T", "$t * $T"}, {"T", "-$T"}, {"T", "~$T"}, {"T", "$T & $T"},
    {"T", "$T | $t"}, {"T", "$T ^ $T"}, {"T", "$T << ($I & 31)"}, {"T", "$T >> ($u & 31u)"},
    {"T", "$T / @T(($I & 255) + 1)"}, {"T", "$T / @t(-2 - ($i & 255))"}, {"U", "$U % ($U | 1u)"},
    {"I", "($I & 0x7FFFFFFF) % (($i & 0xFFF) + 1)"}, {"U", "$I + $U"}, {"T", "$b ? $T : $T"},
    {"T", "min($T, $T)"}, {"T", "max($T, $t)"}, {"T", "mix($T, $T, $B)"}, {"I", "abs($I | 1)"}, {"I", "sign($I)"},
    {"I", "clamp($I, $I | ~0x7FFFFFFF, $I & 0x7FFFFFFF)"}, {"U", "clamp($U, $u & 0xFFu, $u | 0x100u)"},
    {"I", "bitCount($T)"}, {"I", "findLSB($T)"}, {"I", "findMSB($T)"}, {"T", "bitfieldReverse($T)"},
    {"T", "bitfieldExtract($T, $i & 15, ($i & 15) + ($i & 1))"}, {"T", "bitfieldExtract($T, 0, $i & 32)"},
    {"T", "bitfieldInsert($T, $T, $i & 15, ($i & 15) + ($i & 1))"}, {"T", "bitfieldInsert($T, $T, 0, $i & 32)"},
    {"I", "@I($U)"}, {"U", "@U($I)"}, {"T", "@T($B)"}, {"I", "@I($F)"}, {"U", "@U(abs($F))"},
    {"T", "@T($t)"}, {"T", "@T($T4)"}, {"T3", "$T4.wxz"}, {"T4", "@T($t, $T2, $b)"}, {"t+", "$T[$i & 1]"},
    {"I", "floatBitsToInt(-0.25 - abs($F))"}, {"U", "floatBitsToUint(0.25 + abs($F))"},
    {"U", "floatBitsToUint(@F($T))"}, {"U", "floatBitsToUint(@F($U | 2u) * @F($U | 2u))"},
    {"U", "@U(@F($U >> 2 | 2u) + @F($U >> 2 | 2u))"},
    {"u", "packUnorm2x16($S2 * 0.125)"}, {"u", "packSnorm2x16($S2 * 0.25)"}, {"u", "packUnorm4x8($S4 * 0.25)"},
    {"u", "packSnorm4x8($S4 * 0.125)"}, {"u", "packHalf2x16($S2 + 0.125)"},

    {"b", "$t < $t"}, {"b", "$t <= $t"}, {"b", "$t > $t"}, {"b", "$i >= $u"}, {"b", "$T == $T"}, {"b", "$B != $B"},
    {"b", "$f < $f"}, {"b", "$f >= $f"}, {"b", "$S == $S"}, {"b", "$F != $F"}, {"b", "!$b"}, {"b", "$b && $b"},
    {"b", "$b || $b"}, {"b", "$b ^^ $b"}, {"b+", "any($B)"}, {"b+", "all($B)"}, {"B+", "not($B)"},
    {"B+", "lessThan($T, $T)"}, {"B+", "lessThanEqual($F, $F)"}, {"B+", "greaterThan($F, $F)"},
    {"B+", "greaterThanEqual($T, $T)"}, {"B+", "equal($B, $B)"}, {"B+", "notEqual($T, $T)"}, {"B", "mix($B, $B, $B)"},
    {"B", "@B($T)"}, {"B", "@B($F)"}, {"B", "isnan($F)"}, {"B", "isinf($F)"},

    {"S", "-$S"}, {"S", "abs($S)"}, {"S", "sign($F)"}, {"S", "floor($S)"}, {"S", "ceil($S)"}, {"S", "trunc($S)"},
    {"S", "round($S * 0.5 + 0.0625)"}, {"S", "roundEven($S)"}, {"S", "fract($S)"}, {"S", "min($S, $s)"},
    {"S", "max($S, $S)"}, {"S", "step($f, $F)"}, {"S", "mix($S, $S, $B)"}, {"S", "$b ? $S : $S"}, {"S", "@S($B)"},
    {"S", "@S($I >> 28)"}, {"S", "clamp(floor($F * 4.0) * 0.25, -abs($S), abs($S))"}, {"S", "mod($S, 2.0)"},
    {"S", "mod($S, -0.5)"}, {"S", "faceforward($S, $S, $S)"},
    {"F", "$F + $S"}, {"F", "$s - $F"}, {"F", "$S * $S"}, {"F", "$S + ($I >> 20)"}, {"F", "$S / 4.0"},
    {"F", "fma($S, $S, $S)"}, {"F", "mix($S, $S, $s)"}, {"F", "ldexp($S, $I >> 29)"}, {"f", "dot($S, $S)"},
    {"F3", "cross($S, $S)"}, {"F", "uintBitsToFloat($U & 0x80F00000u | 0x3F000000u)"},
    {"F", "intBitsToFloat($I & 0x00F00000 | 0x40000000)"}, {"F2", "unpackHalf2x16($u & 0x8F008F00u | 0x30003000u)"},
    {"F2", "mat3x2($S4, $S2) * $S3"}, {"F3", "$S2 * mat3x2($S2, $S4)"}, {"F2", "(mat2($S4) * mat2($s))[$i & 1]"},
    {"F3", "transpose(outerProduct($S2, $S3))[1]"}, {"F2", "matrixCompMult(mat2($S4), mat2($S4))[1]"},
    {"F3", "mat3(mat2($S4))[$u % 3u]"}, {"f", "determinant(mat3($S3, $S3, $S3))"},

    {"R", "@R($T)"}, {"R", "$F / (abs($S) + 0.25)"}, {"R", "radians($F)"}, {"R", "degrees($F)"},
    {"R", "sin($S * 0.375)"}, {"R", "cos($S * 0.375)"}, {"R", "tan($S * 0.125)"}, {"R", "asin($S * 0.125)"},
    {"R", "acos($S * 0.125)"}, {"R", "atan($S)"}, {"R", "atan($S + 0.125, $S - 0.125)"}, {"R", "sinh($S)"},
    {"R", "cosh($S)"}, {"R", "tanh($S)"}, {"R", "asinh($S)"}, {"R", "acosh(abs($S) + 1.0)"},
    {"R", "atanh($S * 0.0625)"}, {"R", "pow(abs($S) + 0.25, $S)"}, {"R", "exp($S)"}, {"R", "exp2($S)"},
    {"R", "log(abs($F) + 0.25)"}, {"R", "log2(abs($F) + 0.25)"}, {"R", "sqrt(abs($F))"},
    {"R", "inversesqrt(abs($F) + 0.25)"}, {"R", "smoothstep(-0.25 - abs($s), abs($s), $S)"}, {"r", "length($S)"},
    {"r", "distance($S, $S)"}, {"R", "normalize($S + 0.125)"}, {"R", "reflect($S, normalize($S + 0.125))"},
    {"R+", "refract(normalize($S + 0.125), normalize($S + 0.125), abs($s) * 0.0625)"},
    {"R2", "inverse(mat2($S4) + mat2(32.0))[$i & 1] * 32.0"},
    {"R3", "inverse(mat3($S3, $S3, $S3) + mat3(32.0))[1] * 32.0"},
    {"R2", "unpackUnorm2x16($u)"}, {"R2", "unpackSnorm2x16($u)"}, {"R4", "unpackUnorm4x8($u)"},
    {"R4", "unpackSnorm4x8($u)"},
};
// clang-format on

constexpr std::uint32_t kEdges[] = {0, 1, 31, 32, 0x80, 0xFFFF, 0x8000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF};
constexpr int kDepth = 2;

bool isScalar(char letter) { return std::islower(letter) != 0; }
Kind kindOf(char letter) { return static_cast<Kind>(std::toupper(letter)); }

std::string typeOf(Kind kind, std::uint32_t width) {
  const std::string scalar = kind == Kind::Int ? "int" : kind == Kind::Uint ? "uint" : kind == Kind::Bool ? "bool" : "";
  if (width == 1) return scalar.empty() ? "float" : scalar;
  return scalar.substr(0, 1) + "vec" + std::to_string(width);
}

// An operation with its `T` and its N chosen.
struct Instance {
  Instance(const Operation& operation, Random& random) : pattern(operation.pattern) {
    const bool isSigned = random.oneIn(2);
    const auto settle = [&](char letter) {
      return letter == 'T' ? (isSigned ? 'I' : 'U') : letter == 't' ? (isSigned ? 'i' : 'u') : letter;
    };
    for (std::size_t i = 1; i < pattern.size(); ++i) {
      if (pattern[i - 1] == '$' || pattern[i - 1] == '@') pattern[i] = settle(pattern[i]);
    }
    const char limit = operation.result.back();
    n = std::isdigit(limit) != 0 ? static_cast<std::uint32_t>(limit - '0') : random.between(limit == '+' ? 2 : 1, 4);
    kind = kindOf(settle(operation.result.front()));
    width = isScalar(operation.result.front()) ? 1 : n;
  }

  std::string pattern;
  std::uint32_t n;
  Kind kind;
  std::uint32_t width;
};

}  // namespace

Expression ExpressionMaker::make(std::size_t number) {
  const Instance chosen(kOperations[number % std::size(kOperations)], random_);
  return {chosen.kind, chosen.width, expand(chosen.pattern, chosen.n, kDepth)};
}

std::string ExpressionMaker::expand(std::string_view pattern, std::uint32_t width, int depth) {
  std::string text;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const char mark = pattern[i];
    if (mark != '$' && mark != '@') {
      text += mark;
      continue;
    }
    const char letter = pattern[++i];
    const bool hasDigit = i + 1 < pattern.size() && std::isdigit(pattern[i + 1]) != 0;
    const std::uint32_t own = hasDigit ? static_cast<std::uint32_t>(pattern[++i] - '0') : isScalar(letter) ? 1 : width;
    text += mark == '@' ? typeOf(kindOf(letter), own) : makeOperand(kindOf(letter), own, depth);
  }
  return text;
}

std::string ExpressionMaker::makeOperand(Kind kind, std::uint32_t width, int depth) {
  for (const bool nests = depth > 0 && random_.oneIn(2); nests;) {
    const Instance chosen(random_.pick(kOperations), random_);
    const bool fits = chosen.kind == kind || (chosen.kind == Kind::SmallFloat && kind == Kind::ExactFloat);
    if (fits && chosen.width == width) return '(' + expand(chosen.pattern, chosen.n, depth - 1) + ')';
  }
  std::string text = makeGiven(kind);
  for (std::uint32_t i = 1; i < width; ++i) text += ", " + makeGiven(kind);
  return width == 1 ? text : typeOf(kind, width) + '(' + text + ')';
}

std::string ExpressionMaker::makeGiven(Kind kind) {
  const auto given = [&](std::uint32_t bits, const std::string& literal, const std::string& function) {
    operands_.push_back(bits);
    return "GIVEN(" + std::to_string(operands_.size() - 1) + ", " + literal + ", " + function + ')';
  };
  if (kind == Kind::SmallFloat || kind == Kind::ExactFloat) {
    const float value = static_cast<float>(random_.below(65)) / 4 - 8;
    return given(std::bit_cast<std::uint32_t>(value), std::to_string(value), "uintBitsToFloat");
  }
  if (kind == Kind::Bool) return random_.oneIn(2) ? given(1, "true", "bool") : given(0, "false", "bool");
  const std::uint32_t bits = random_.oneIn(3)   ? random_.pick(kEdges)
                             : random_.oneIn(2) ? random_.below(17) - 8
                                                : random_.bits();
  return kind == Kind::Int ? given(bits, std::to_string(static_cast<std::int32_t>(bits)), "int")
                           : given(bits, std::to_string(bits) + 'u', "uint");
}

}  // namespace spry::test

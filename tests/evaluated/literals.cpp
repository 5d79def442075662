// Picks numbers, and spells them.
#include <array>
#include <cmath>
#include <cstdio>
#include <utility>

#include "scene.h"

namespace spry::test {
namespace {

const Node* constant(Scene& scene, Scalar scalar, Number number, std::string text) {
  if (text[0] == '-') text = "(" + text + ")";
  Node* node = makeNode(scene, Node::Constant, vectorType(scene, scalar), std::move(text));
  node->value = {number};
  return node;
}

template <class Argument>
std::string formatted(const char* pattern, Argument argument) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), pattern, argument);
  return text.data();
}

bool hasMinusSign(Scalar scalar, Number number) { return isSigned(scalar) && number >> 63 != 0; }

std::string digitsOf(Scene& scene, Scalar scalar, Number number, bool mayBeDecimal = true) {
  if (isReal(scalar)) return formatted(scene.random.oneIn(6) ? "%.3e" : "%.2f", toReal(number));
  if (hasMinusSign(scalar, number)) return std::to_string(static_cast<std::int64_t>(number));
  constexpr const char* kPatterns[] = {"0x%llx", "0X%llX", "0%llo", "%llu", "%llu", "%llu", "%llu", "%llu"};
  return formatted(kPatterns[scene.random.below(mayBeDecimal ? 8 : 3)], static_cast<unsigned long long>(number));
}

std::string spell(Scene& scene, Scalar scalar, Number number) {
  if (scalar == Scalar::Bool) return number != 0 ? "true" : "false";
  if (scalar == Scalar::Int64 && number == Number{1} << 63) return "int64_t(0x8000000000000000ull)";
  const std::string digits = digitsOf(scene, scalar, number);
  const bool isCapital = scene.random.oneIn(4);
  const bool isShort = scene.program.is2021 && scene.random.oneIn(2);
  switch (scalar) {
    case Scalar::Uint: return digits + (isCapital ? "U" : "u");
    case Scalar::Int64: return digits + (isShort ? "l" : isCapital ? "LL" : "ll");
    case Scalar::Uint64: return digits + (isShort ? "ul" : isCapital ? "ULL" : "ull");
    case Scalar::Half: return digits + (isCapital ? "H" : "h");
    case Scalar::Float: return digits + (isCapital ? "F" : "f");
    case Scalar::Double: return digits + (isCapital ? "L" : "l");
    default: return std::string(nameOf(scalar)) + "(" + digits + ")";
  }
}

// Integers that a float holds too, where a type that is too narrow or has the wrong sign would show.
const Node* pickEdge(Scene& scene) {
  constexpr std::pair<const char*, std::int64_t> kEdges[] = {
      {"-2147483648", -0x80000000LL}, {"-2147483648", -0x80000000LL}, {"2147483648", 0x80000000LL},
      {"0x80000000", 0x80000000LL},   {"0xFFFFFF00", 0xFFFFFF00LL},   {"4294967040", 0xFFFFFF00LL},
      {"-2147483520", -0x7FFFFF80LL}, {"-3221225472", -0xC0000000LL}, {"0x100000000", 0x100000000LL},
  };
  const auto [text, number] = scene.random.pick(kEdges);
  return constant(scene, Scalar::Int64, static_cast<Number>(number), text);
}

}  // namespace

Number pickNumber(Scene& scene, Scalar scalar) {
  Random& random = scene.random;
  if (scalar == Scalar::Bool) return random.below(2);
  if (isReal(scalar)) {
    const double step = scalar == Scalar::Half || random.oneIn(2) ? 1 : random.oneIn(3) ? 0.25 : 0.5;
    return fromReal((static_cast<int>(random.below(16)) - 6) * step);
  }
  const Number top = Number{1} << (bitsOf(scalar) - 1);
  const Number high = random.bits();
  const Number extremes[] = {top, top - 1, ~Number{0}, top + 1, high << 32 | random.bits(), random.below(70)};
  const Number small = Number{random.below(16)} - (isSigned(scalar) ? 6 : 0);
  return wrap(random.oneIn(4) ? random.pick(extremes) : small, scalar, bitsOf(scalar));
}

const Node* plainLiteral(Scene& scene, std::int64_t number, Scalar scalar) {
  return constant(scene, scalar, static_cast<Number>(number), std::to_string(number));
}

const Node* typedLiteral(Scene& scene, Scalar scalar, Number number) {
  const Node* literal = constant(scene, scalar, number, spell(scene, scalar, number));
  if (!scene.context.hidesLiterals) return literal;
  const Node* zero = cast(scene, use(scene, scene.program.zero), literal->type);
  return binary(scene, scalar == Scalar::Bool ? "!=" : "+", literal, zero);
}

const Node* pickLiteral(Scene& scene, const Type* type) {
  for (const Variable* variable : scene.context.variables) {
    if (variable->constantId && scene.context.isConstant && scene.random.oneIn(3))
      return cast(scene, adapted(scene, use(scene, variable), type), type);
  }
  const bool isSplat = type->size() == 1 || scene.random.oneIn(4);
  Nodes parts;
  while (parts.size() < (isSplat ? 1 : type->size()))
    parts.push_back(typedLiteral(scene, type->scalar, pickNumber(scene, type->scalar)));
  if (isSplat) return type->size() == 1 ? parts[0] : cast(scene, parts[0], type);
  return makeNode(scene, Node::Gather, type, type->name + "(" + listOf(parts) + ")", parts);
}

const Node* pickBareLiteral(Scene& scene, Scalar scalar, bool isOperand) {
  if (!isOperand && scalar != Scalar::Half && scene.random.oneIn(8)) return pickEdge(scene);
  if (!isOperand && scene.random.oneIn(8)) {
    constexpr std::string_view kNames[] = {"/", "%", "-", "*"};
    const Node* left = plainLiteral(scene, std::int64_t{scene.random.below(19)} - 9);
    const Node* right = plainLiteral(scene, std::int64_t{scene.random.below(4)} * 2 - 3);
    return binary(scene, scene.random.pick(kNames), left, right);
  }
  const Number number = pickNumber(scene, scalar);
  // Beside a narrow type, only DXC's literal leaves the result narrow. The least integers are negations of wider ones.
  const bool isLeast = isInteger(scalar) && isSigned(scalar) && number == ~Number{0} << (bitsOf(scalar) - 1);
  if (scalar == Scalar::Bool || (isOperand && bitsOf(scalar) == 16) || (isLeast && (isOperand || bitsOf(scalar) == 64)))
    return constant(scene, scalar, number, spell(scene, scalar, number));
  if (isReal(scalar) && toReal(number) == std::trunc(toReal(number)) && scene.random.oneIn(2))
    return plainLiteral(scene, static_cast<std::int64_t>(toReal(number)));
  // A decimal literal is never unsigned.
  const bool mayBeDecimal = isSigned(scalar) || number >> (isOperand ? bitsOf(scalar) - 1 : 63) == 0;
  return constant(scene, scalar, number, digitsOf(scene, scalar, number, mayBeDecimal));
}

}  // namespace spry::test

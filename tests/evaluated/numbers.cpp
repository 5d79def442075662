#include "numbers.h"

#include <bit>
#include <cmath>
#include <stdexcept>

namespace spry::test {
namespace {

struct Traits {
  std::string_view name;
  std::uint32_t bits;
  bool isSigned;
};

constexpr Traits kTraits[] = {
    {"bool", 32, false},   {"int16_t", 16, true},   {"uint16_t", 16, false}, {"int", 32, true},   {"uint", 32, false},
    {"int64_t", 64, true}, {"uint64_t", 64, false}, {"half", 16, true},      {"float", 32, true}, {"double", 64, true},
};

void require(bool condition) {
  if (!condition) throw Undefined{};
}

bool isWhole(double real) { return real == std::trunc(real); }
std::int64_t toSigned(Number number) { return static_cast<std::int64_t>(number); }
bool isNegative(Scalar scalar, Number number) { return isSigned(scalar) && toSigned(number) < 0; }

// Two bits are to spare, so that a sum of four is exact in any order.
double tame(double real, Scalar scalar) {
  const bool isHalf = scalar == Scalar::Half;
  require(std::abs(real) < (isHalf ? 128 : 16384) && isWhole(real * (isHalf ? 4 : 256)));
  return real;
}

// A `double` only gets values that a `float` has too.
Number exactly(double real, Scalar scalar) {
  int exponent = 0;
  const double fraction = std::frexp(real, &exponent);
  require(scalar == Scalar::Half ? isWhole(fraction * 0x1p11) && exponent <= 16 : isWhole(fraction * 0x1p24));
  return fromReal(real);
}

bool isLess(Scalar scalar, Number a, Number b) { return isSigned(scalar) ? toSigned(a) < toSigned(b) : a < b; }
Number least(Scalar scalar, Number a, Number b) { return isLess(scalar, a, b) ? a : b; }
Number greatest(Scalar scalar, Number a, Number b) { return isLess(scalar, a, b) ? b : a; }

Number quotient(Scalar scalar, Number a, Number b) {
  require(b != 0);
  if (!isSigned(scalar)) return a / b;
  require(toSigned(b) != -1 || a != ~Number{0} << (bitsOf(scalar) - 1));
  return static_cast<Number>(toSigned(a) / toSigned(b));
}

Number shiftRight(Scalar scalar, Number a, Number b) {
  const Number count = b % bitsOf(scalar);
  return isSigned(scalar) ? static_cast<Number>(toSigned(a) >> count) : a >> count;
}

Number reverseWord(Number word) {
  Number reversed = 0;
  for (int i = 0; i < 32; ++i) reversed = reversed << 1 | (word >> i & 1);
  return reversed;
}

double floatBits(double real) {
  require(real != 0);
  return std::bit_cast<std::uint32_t>(static_cast<float>(real));
}

// With operands as coarse as a half's, each way to work it out is exact.
double interpolate(double from, double to, double share) {
  return tame(from, Scalar::Half) + (tame(to, Scalar::Half) - from) * tame(share, Scalar::Half);
}

double halfBits(double real) {
  require(real != 0);
  return static_cast<double>(encode(exactly(real, Scalar::Half), Scalar::Half));
}

#define INTEGERS(result)                                                                          \
  []([[maybe_unused]] Scalar s, Number a, [[maybe_unused]] Number b, [[maybe_unused]] Number c) { \
    return static_cast<Number>(result);                                                           \
  }
#define REALS(result) \
  [](double a, [[maybe_unused]] double b, [[maybe_unused]] double c) { return static_cast<double>(result); }

constexpr Operation kOperations[] = {
    {"+", 2, INTEGERS(a + b), REALS(a + b)},
    {"-", 2, INTEGERS(a - b), REALS(a - b)},
    {"*", 2, INTEGERS((a * b)), REALS((a * b))},
    {"/", 2, INTEGERS(quotient(s, a, b)), REALS(a / b)},
    {"%", 2, INTEGERS(a - quotient(s, a, b) * b), REALS(std::fmod(a, b))},
    {"&", 2, INTEGERS((a & b))},
    {"|", 2, INTEGERS(a | b)},
    {"^", 2, INTEGERS(a ^ b)},
    {"<<", 2, INTEGERS(a << b % bitsOf(s))},
    {">>", 2, INTEGERS(shiftRight(s, a, b))},
    {"-", 1, INTEGERS(0 - a), REALS(-a)},
    {"~", 1, INTEGERS(~a)},
    {"<", 2, INTEGERS(isLess(s, a, b)), REALS(a < b), Operation::Bool},
    {">", 2, INTEGERS(isLess(s, b, a)), REALS(a > b), Operation::Bool},
    {"<=", 2, INTEGERS(!isLess(s, b, a)), REALS(a <= b), Operation::Bool},
    {">=", 2, INTEGERS(!isLess(s, a, b)), REALS(a >= b), Operation::Bool},
    {"==", 2, INTEGERS(a == b), REALS(a == b), Operation::Bool, Operation::Anything},
    {"!=", 2, INTEGERS(a != b), REALS(a != b), Operation::Bool, Operation::Anything},
    {"!", 1, INTEGERS(a == 0), REALS(a == 0), Operation::Bool, Operation::Anything},
    {"and", 2, INTEGERS((a & b)), nullptr, Operation::Same, Operation::Bools},
    {"or", 2, INTEGERS(a | b), nullptr, Operation::Same, Operation::Bools},
    {"min", 2, INTEGERS(least(s, a, b)), REALS(std::fmin(a, b))},
    {"max", 2, INTEGERS(greatest(s, a, b)), REALS(std::fmax(a, b))},
    {"clamp", 3, INTEGERS(least(s, greatest(s, a, b), c)), REALS(std::fmin(std::fmax(a, b), c))},
    {"saturate", 1, nullptr, REALS(std::fmin(std::fmax(a, 0.0), 1.0))},
    {"abs", 1, INTEGERS(isNegative(s, a) ? 0 - a : a), REALS(std::abs(a))},
    {"sign", 1, INTEGERS(isNegative(s, a) ? -1 : a != 0), REALS((a > 0) - (a < 0)), Operation::Int},
    {"mad", 3, INTEGERS((a * b) + c), REALS((a * b) + c)},
    {"floor", 1, nullptr, REALS(std::floor(a))},
    {"ceil", 1, nullptr, REALS(std::ceil(a))},
    {"trunc", 1, nullptr, REALS(std::trunc(a))},
    {"round", 1, nullptr, REALS(a - std::remainder(a, 1.0))},
    {"frac", 1, nullptr, REALS(a - std::floor(a))},
    {"fmod", 2, nullptr, REALS(std::fmod(a, b))},
    {"lerp", 3, nullptr, REALS(interpolate(a, b, c)), Operation::Same, Operation::OnlyFloat},
    {"step", 2, nullptr, REALS(b >= a)},
    {"asuint", 1, nullptr, REALS(floatBits(a)), Operation::Uint, Operation::OnlyFloat},
    {"asint", 1, INTEGERS(a), nullptr, Operation::Int, Operation::OnlyUint},
    {"countbits", 1, INTEGERS(std::popcount(encode(a, s))), nullptr, Operation::Uint, Operation::WideIntegers},
    {"reversebits", 1, INTEGERS(reverseWord(a)), nullptr, Operation::Same, Operation::OnlyUint},
    {"firstbitlow", 1, INTEGERS(a == 0 ? -1 : std::countr_zero(a)), nullptr, Operation::Same, Operation::OnlyUint},
    {"firstbithigh", 1, INTEGERS(63 - std::countl_zero(a)), nullptr, Operation::Same, Operation::OnlyUint},
    {"f32tof16", 1, nullptr, REALS(halfBits(a)), Operation::Uint, Operation::OnlyFloat},
};

#undef INTEGERS
#undef REALS

}  // namespace

std::string_view nameOf(Scalar scalar) { return kTraits[static_cast<std::size_t>(scalar)].name; }
std::uint32_t bitsOf(Scalar scalar) { return kTraits[static_cast<std::size_t>(scalar)].bits; }
bool isSigned(Scalar scalar) { return kTraits[static_cast<std::size_t>(scalar)].isSigned; }
Number fromReal(double real) { return std::bit_cast<Number>(real == 0 ? 0.0 : real); }
double toReal(Number number) { return std::bit_cast<double>(number); }

Number wrap(Number number, Scalar scalar, std::uint32_t width) {
  const Number raised = number << (64 - width);
  return isSigned(scalar) ? static_cast<Number>(toSigned(raised) >> (64 - width)) : raised >> (64 - width);
}

Number convert(Number number, Scalar from, Scalar to) {
  if (from == to) return number;
  if (to == Scalar::Bool) return number != 0;
  if (!isReal(from) && !isReal(to)) return wrap(number, to, bitsOf(to));
  if (isReal(from) && isReal(to)) return exactly(toReal(number), to);
  if (isReal(to)) {
    const Number magnitude = isNegative(from, number) ? 0 - number : number;
    require(magnitude == 0 || magnitude >> std::countr_zero(magnitude) >> 24 == 0);
    return exactly(static_cast<double>(magnitude) * (isNegative(from, number) ? -1 : 1), to);
  }
  const double whole = std::trunc(toReal(number));
  const double limit = std::ldexp(1.0, static_cast<int>(bitsOf(to)) - (isSigned(to) ? 1 : 0));
  require(whole < limit && whole >= (isSigned(to) ? -limit : 0));
  return whole < 0 ? static_cast<Number>(static_cast<std::int64_t>(whole)) : static_cast<Number>(whole);
}

std::uint64_t encode(Number number, Scalar scalar) {
  if (!isReal(scalar)) return wrap(number, Scalar::Uint64, bitsOf(scalar));
  if (scalar == Scalar::Double || number == 0) return number;
  const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(toReal(number)));
  if (scalar == Scalar::Float) return bits;
  constexpr std::uint32_t kBiasDifference = (127 - 15) << 10;
  return (bits >> 31 << 15) | (((bits & 0x7FFFFFFF) >> 13) - kBiasDifference);
}

bool Operation::accepts(Scalar scalar) const {
  if (takes == OnlyUint || takes == OnlyFloat) return scalar == (takes == OnlyUint ? Scalar::Uint : Scalar::Float);
  if (takes == WideIntegers) return isInteger(scalar) && bitsOf(scalar) > 16;
  if (scalar == Scalar::Bool) return takes != Numbers;
  return takes != Bools && (isReal(scalar) ? onReals != nullptr : onIntegers != nullptr);
}

Scalar Operation::resultFor(Scalar scalar) const {
  const Scalar results[] = {scalar, Scalar::Bool, Scalar::Int, Scalar::Uint};
  return results[gives];
}

Number Operation::operator()(Scalar scalar, Number a, Number b, Number c) const {
  const Scalar result = resultFor(scalar);
  if (!isReal(scalar)) return wrap(onIntegers(scalar, a, b, c), result, bitsOf(result));
  for (const Number operand : {a, b, c}) {
    if (!std::isnan(toReal(operand))) tame(toReal(operand), scalar);
  }
  const double real = onReals(toReal(a), toReal(b), toReal(c));
  return gives == Same ? fromReal(tame(real, scalar)) : convert(fromReal(real), Scalar::Double, result);
}

std::span<const Operation> allOperations() { return kOperations; }

const Operation& findOperation(std::string_view name, std::size_t arity) {
  for (const Operation& operation : kOperations) {
    if (operation.name == name && operation.arity == arity) return operation;
  }
  throw std::logic_error("no such operation");
}

}  // namespace spry::test

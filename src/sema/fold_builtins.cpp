// What each instruction behind a built-in function computes. A row whose instruction is here gives constants.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "base/elementary.h"
#include "builtins/function.h"
#include "sema/fold.h"
#include "sema/real.h"

namespace spry {
namespace {

using spv::Glsl;
using Instruction = spv::Op;

constexpr std::uint32_t keyOf(Glsl instruction) { return 0x10000 | static_cast<std::uint32_t>(instruction); }
constexpr std::uint32_t keyOf(Instruction instruction) { return static_cast<std::uint32_t>(instruction); }

// One component of each argument.
struct Lane {
  Scalar scalar;
  std::array<Value, 4> values{};

  double x() const { return values[0].real(); }
  double y() const { return values[1].real(); }
  Real at(std::size_t argument) const { return real(values[argument].real()); }
  Real real(double exact) const { return {exact, scalar}; }
  bool isNan(Value a) const { return isFloat(scalar) && std::isnan(a.real()); }
  bool isLess(Value a, Value b) const { return foldComponent(Op::Less, scalar, a, b).isTrue(); }
  // HLSL wants the operand that is not NaN, and GLSL allows either.
  Value min(Value a, Value b) const { return isLess(b, a) || isNan(a) ? b : a; }
  Value max(Value a, Value b) const { return isLess(a, b) || isNan(a) ? b : a; }
  Value compare(Op op) const { return foldComponent(op, scalar, values[0], values[1]); }
  std::uint64_t pattern() const { return values[0].encode(scalar); }
};

// The arguments as wholes.
struct Call {
  const Expr& expr;
  std::span<Value> out;

  const Type* type(std::size_t argument = 0) const { return expr.operand(argument)->type; }
  Real real(double exact) const { return {exact, expr.type->scalar}; }
  Real at(std::size_t argument, std::size_t i) const { return real(expr.operand(argument)->values[i].real()); }
  Real dot(std::size_t a, std::size_t b) const {
    return sumOf(type(a)->scalarCount, [&](std::size_t i) { return at(a, i) * at(b, i); });
  }
  template <class Compute>
  void fill(Compute compute) const {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = compute(i).value();
  }
};

double smoothStep(Lane l) {
  const Real t = l.real(std::clamp(((l.at(2) - l.at(0)) / (l.at(1) - l.at(0))).exact(), 0.0, 1.0));
  return (t * t * (l.real(3) - l.real(2) * t)).exact();
}

double modulo(Lane l) { return (l.at(0) - l.at(1) * l.real(std::floor((l.at(0) / l.at(1)).exact()))).exact(); }

// The result of each is still to be rounded. What has several steps follows the formula that Vulkan gives for it.
constexpr std::pair<std::uint32_t, double (*)(Lane)> kRealRules[] = {
    {keyOf(Glsl::Radians), [](Lane l) { return l.x() * l.real(std::numbers::pi / 180).exact(); }},
    {keyOf(Glsl::Degrees), [](Lane l) { return l.x() * l.real(180 / std::numbers::pi).exact(); }},
    {keyOf(Glsl::Sin), [](Lane l) { return elementary::sin(l.x()); }},
    {keyOf(Glsl::Cos), [](Lane l) { return elementary::cos(l.x()); }},
    {keyOf(Glsl::Tan), [](Lane l) { return elementary::tan(l.x()); }},
    {keyOf(Glsl::Asin), [](Lane l) { return elementary::asin(l.x()); }},
    {keyOf(Glsl::Acos), [](Lane l) { return elementary::acos(l.x()); }},
    {keyOf(Glsl::Atan), [](Lane l) { return elementary::atan(l.x()); }},
    {keyOf(Glsl::Atan2), [](Lane l) { return elementary::atan2(l.x(), l.y()); }},
    {keyOf(Glsl::Sinh), [](Lane l) { return elementary::sinh(l.x()); }},
    {keyOf(Glsl::Cosh), [](Lane l) { return elementary::cosh(l.x()); }},
    {keyOf(Glsl::Tanh), [](Lane l) { return elementary::tanh(l.x()); }},
    {keyOf(Glsl::Asinh), [](Lane l) { return elementary::asinh(l.x()); }},
    {keyOf(Glsl::Acosh), [](Lane l) { return elementary::acosh(l.x()); }},
    {keyOf(Glsl::Atanh), [](Lane l) { return elementary::atanh(l.x()); }},
    {keyOf(Glsl::Pow), [](Lane l) { return elementary::pow(l.x(), l.y()); }},
    {keyOf(Glsl::Exp), [](Lane l) { return elementary::exp(l.x()); }},
    {keyOf(Glsl::Log), [](Lane l) { return elementary::log(l.x()); }},
    {keyOf(Glsl::Exp2), [](Lane l) { return elementary::exp2(l.x()); }},
    {keyOf(Glsl::Log2), [](Lane l) { return elementary::log2(l.x()); }},
    {keyOf(Glsl::Sqrt), [](Lane l) { return std::sqrt(l.x()); }},
    {keyOf(Glsl::InverseSqrt), [](Lane l) { return 1 / std::sqrt(l.x()); }},
    {keyOf(Glsl::FAbs), [](Lane l) { return std::fabs(l.x()); }},
    {keyOf(Glsl::FSign), [](Lane l) { return l.x() == 0 ? 0 : std::copysign(1.0, l.x()); }},
    {keyOf(Glsl::Floor), [](Lane l) { return std::floor(l.x()); }},
    {keyOf(Glsl::Ceil), [](Lane l) { return std::ceil(l.x()); }},
    {keyOf(Glsl::Trunc), [](Lane l) { return std::trunc(l.x()); }},
    {keyOf(Glsl::Round), [](Lane l) { return std::nearbyint(l.x()); }},
    {keyOf(Glsl::RoundEven), [](Lane l) { return std::nearbyint(l.x()); }},
    {keyOf(Glsl::Fract), [](Lane l) { return l.x() - std::floor(l.x()); }},
    {keyOf(Glsl::FMix), [](Lane l) { return (l.at(0) * (l.real(1) - l.at(2)) + l.at(1) * l.at(2)).exact(); }},
    {keyOf(Glsl::Step), [](Lane l) { return l.y() < l.x() ? 0.0 : 1.0; }},
    {keyOf(Glsl::SmoothStep), smoothStep},
    {keyOf(Glsl::Fma), [](Lane l) { return (l.at(0) * l.at(1) + l.at(2)).exact(); }},
    {keyOf(Glsl::Ldexp), [](Lane l) { return std::ldexp(l.x(), static_cast<int>(l.values[1].integer())); }},
    {keyOf(Instruction::FMod), modulo},
    {keyOf(Instruction::FMul), [](Lane l) { return l.x() * l.y(); }},
};

// The bits from `offset` on, `count` of them.
std::uint64_t fieldMask(Value offset, Value count) {
  return offset.bits > 63 || count.bits == 0 ? 0
                                             : ~0ULL >> (64 - std::min<std::uint64_t>(count.bits, 64)) << offset.bits;
}

Value extractField(Lane l) {
  const std::uint64_t field = (l.pattern() & fieldMask(l.values[1], l.values[2])) >> (l.values[1].bits & 63);
  const std::uint64_t mask = fieldMask({}, l.values[2]);
  const bool isNegative = isSigned(l.scalar) && field > mask / 2;
  return Value::wrapped(isNegative ? field | ~mask : field, l.scalar);
}

Value insertField(Lane l) {
  const std::uint64_t mask = fieldMask(l.values[2], l.values[3]);
  return Value::wrapped((l.values[0].bits & ~mask) | (l.values[1].bits << (l.values[2].bits & 63) & mask), l.scalar);
}

Value reverseBits(Lane l) {
  std::uint64_t reversed = 0;
  for (std::uint32_t bit = 0; bit < bitsOf(l.scalar); ++bit) reversed = reversed << 1 | (l.pattern() >> bit & 1);
  return Value::wrapped(reversed, l.scalar);
}

Value highestBit(Lane l) {
  const bool isNegative = isSigned(l.scalar) && l.values[0].integer() < 0;
  return Value::ofInteger(63 - std::countl_zero(isNegative ? ~l.values[0].bits : l.values[0].bits));
}

Value minimum(Lane l) { return l.min(l.values[0], l.values[1]); }
Value maximum(Lane l) { return l.max(l.values[0], l.values[1]); }
Value clamped(Lane l) { return l.min(maximum(l), l.values[2]); }

// Keyed by the instruction for floats; each rule serves integers too.
constexpr std::pair<std::uint32_t, Value (*)(Lane)> kLaneRules[] = {
    {keyOf(Glsl::FMin), minimum},
    {keyOf(Glsl::NMin), minimum},
    {keyOf(Glsl::FMax), maximum},
    {keyOf(Glsl::NMax), maximum},
    {keyOf(Glsl::FClamp), clamped},
    {keyOf(Glsl::NClamp), clamped},
    {keyOf(Glsl::SAbs), [](Lane l) { return l.max(l.values[0], Value::wrapped(0 - l.values[0].bits, l.scalar)); }},
    {keyOf(Glsl::SSign),
     [](Lane l) { return Value::ofInteger(std::clamp<std::int64_t>(l.values[0].integer(), -1, 1)); }},
    {keyOf(Glsl::FindILsb),
     [](Lane l) { return Value::ofInteger(l.pattern() == 0 ? -1 : std::countr_zero(l.pattern())); }},
    {keyOf(Glsl::FindSMsb), highestBit},
    {keyOf(Instruction::Select), [](Lane l) { return l.values[l.values[2].isTrue() ? 1 : 0]; }},
    {keyOf(Instruction::IsNan), [](Lane l) { return Value::ofBool(std::isnan(l.x())); }},
    {keyOf(Instruction::IsInf), [](Lane l) { return Value::ofBool(std::isinf(l.x())); }},
    {keyOf(Instruction::FOrdLessThan), [](Lane l) { return l.compare(Op::Less); }},
    {keyOf(Instruction::FOrdLessThanEqual), [](Lane l) { return l.compare(Op::LessEqual); }},
    {keyOf(Instruction::FOrdGreaterThan), [](Lane l) { return l.compare(Op::Greater); }},
    {keyOf(Instruction::FOrdGreaterThanEqual), [](Lane l) { return l.compare(Op::GreaterEqual); }},
    {keyOf(Instruction::FOrdEqual), [](Lane l) { return l.compare(Op::Equal); }},
    {keyOf(Instruction::FUnordNotEqual), [](Lane l) { return l.compare(Op::NotEqual); }},
    {keyOf(Instruction::LogicalNot), [](Lane l) { return Value::ofBool(!l.values[0].isTrue()); }},
    {keyOf(Instruction::BitCount), [](Lane l) { return Value::ofInteger(std::popcount(l.pattern())); }},
    {keyOf(Instruction::BitReverse), reverseBits},
    {keyOf(Instruction::BitFieldSExtract), extractField},
    {keyOf(Instruction::BitFieldInsert), insertField},
};

// Lays the components of the argument end to end, low bits first, and cuts the result's components from them.
template <class Encode, class Decode>
void repack(Call c, std::uint32_t inBits, Encode encode, std::uint32_t outBits, Decode decode) {
  const std::span<const Value> in = c.expr.operand()->constant();
  const std::uint32_t pieceBits = std::gcd(inBits, outBits);
  for (std::size_t i = 0; i < c.out.size(); ++i) {
    std::uint64_t pattern = 0;
    for (std::size_t bit = 0; bit < outBits; bit += pieceBits) {
      const std::size_t position = i * outBits + bit;
      pattern |= (encode(in[position / inBits]) >> position % inBits & ~0ULL >> (64 - pieceBits)) << bit;
    }
    c.out[i] = decode(pattern);
  }
}

void reinterpret(Call c, Scalar from, Scalar to) {
  repack(
      c, bitsOf(from), [from](Value v) { return v.encode(from); }, bitsOf(to),
      [to](std::uint64_t p) { return Value::decode(p, to); });
}

void bitcast(Call c) { reinterpret(c, c.type()->scalar, c.expr.type->scalar); }

constexpr double normScale(Scalar field) {
  return static_cast<double>((1U << (bitsOf(field) - (isSigned(field) ? 1 : 0))) - 1);
}

template <Scalar Field>
void packNorm(Call c) {
  const auto encode = [](Value v) {
    const Real scaled(std::clamp(v.real(), isSigned(Field) ? -1.0 : 0.0, 1.0) * normScale(Field), Scalar::Float);
    return Value::ofReal(std::nearbyint(scaled.exact())).convert(Scalar::Double, Field).bits;
  };
  repack(c, bitsOf(Field), encode, 32, [](std::uint64_t pattern) { return Value{pattern}; });
}

template <Scalar Field>
void unpackNorm(Call c) {
  const auto decode = [](std::uint64_t pattern) {
    const auto steps = static_cast<double>(Value::wrapped(pattern, Field).integer());
    return Real(std::max(steps / normScale(Field), -1.0), Scalar::Float).value();
  };
  repack(
      c, 32, [](Value v) { return v.bits; }, bitsOf(Field), decode);
}

// The determinant of what is left of the matrix when the columns and rows in the masks are struck out.
Real minorOf(Call c, unsigned struckColumns, unsigned struckRows) {
  const std::size_t size = c.type()->rows;
  const auto column = static_cast<std::size_t>(std::countr_one(struckColumns));
  if (column >= size) return c.real(1);
  Real sum = c.real(0);
  Real sign = c.real(1);
  for (std::size_t row = 0; row < size; ++row) {
    if ((struckRows >> row & 1) != 0) continue;
    sum = sum + sign * c.at(0, column * size + row) * minorOf(c, struckColumns | 1U << column, struckRows | 1U << row);
    sign = -sign;
  }
  return sum;
}

void invert(Call c) {
  const std::size_t size = c.type()->rows;
  c.fill([&](std::size_t i) {
    const Real cofactor = minorOf(c, 1U << i % size, 1U << i / size);
    return ((i % size + i / size) % 2 == 0 ? cofactor : -cofactor) / minorOf(c, 0, 0);
  });
}

void refract(Call c) {
  const Real eta = c.at(2, 0);
  const Real cosine = c.dot(0, 1);
  const Real k = c.real(1) - eta * eta * (c.real(1) - cosine * cosine);
  c.fill([&](std::size_t i) {
    return k.exact() < 0 ? c.real(0) : eta * c.at(0, i) - (eta * cosine + k.root()) * c.at(1, i);
  });
}

void distance(Call c) {
  const auto square = [&](std::size_t i) { return (c.at(0, i) - c.at(1, i)) * (c.at(0, i) - c.at(1, i)); };
  c.out[0] = sumOf(c.type()->scalarCount, square).root().value();
}

void cross(Call c) {
  c.fill([&](std::size_t i) {
    return c.at(0, (i + 1) % 3) * c.at(1, (i + 2) % 3) - c.at(0, (i + 2) % 3) * c.at(1, (i + 1) % 3);
  });
}

std::size_t countTrue(Call c) {
  const std::span<const Value> values = c.expr.operand()->constant();
  return static_cast<std::size_t>(std::count(values.begin(), values.end(), Value::ofBool(true)));
}

constexpr std::pair<std::uint32_t, void (*)(Call)> kWholeRules[] = {
    {keyOf(Instruction::Dot), [](Call c) { c.out[0] = c.dot(0, 1).value(); }},
    {keyOf(Instruction::Any), [](Call c) { c.out[0] = Value::ofBool(countTrue(c) > 0); }},
    {keyOf(Instruction::All), [](Call c) { c.out[0] = Value::ofBool(countTrue(c) == c.type()->scalarCount); }},
    {keyOf(Instruction::Bitcast), bitcast},
    {keyOf(Instruction::OuterProduct),
     [](Call c) { c.fill([&](std::size_t i) { return c.at(0, i % c.type()->rows) * c.at(1, i / c.type()->rows); }); }},
    {keyOf(Instruction::Transpose),
     [](Call c) {
       c.fill([&](std::size_t i) { return c.at(0, i % c.type()->columns * c.type()->rows + i / c.type()->columns); });
     }},
    {keyOf(Glsl::Determinant), [](Call c) { c.out[0] = minorOf(c, 0, 0).value(); }},
    {keyOf(Glsl::MatrixInverse), invert},
    {keyOf(Glsl::Length), [](Call c) { c.out[0] = c.dot(0, 0).root().value(); }},
    {keyOf(Glsl::Distance), distance},
    {keyOf(Glsl::Cross), cross},
    {keyOf(Glsl::Normalize), [](Call c) { c.fill([&](std::size_t i) { return c.at(0, i) / c.dot(0, 0).root(); }); }},
    {keyOf(Glsl::FaceForward),
     [](Call c) { c.fill([&](std::size_t i) { return c.dot(1, 2).exact() < 0 ? c.at(0, i) : -c.at(0, i); }); }},
    {keyOf(Glsl::Reflect),
     [](Call c) { c.fill([&](std::size_t i) { return c.at(0, i) - c.real(2) * c.dot(0, 1) * c.at(1, i); }); }},
    {keyOf(Glsl::Refract), refract},
    {keyOf(Glsl::PackUnorm2x16), packNorm<Scalar::Uint16>},
    {keyOf(Glsl::PackSnorm2x16), packNorm<Scalar::Int16>},
    {keyOf(Glsl::PackUnorm4x8), packNorm<Scalar::Uint8>},
    {keyOf(Glsl::PackSnorm4x8), packNorm<Scalar::Int8>},
    {keyOf(Glsl::UnpackUnorm2x16), unpackNorm<Scalar::Uint16>},
    {keyOf(Glsl::UnpackSnorm2x16), unpackNorm<Scalar::Int16>},
    {keyOf(Glsl::UnpackUnorm4x8), unpackNorm<Scalar::Uint8>},
    {keyOf(Glsl::UnpackSnorm4x8), unpackNorm<Scalar::Int8>},
    {keyOf(Glsl::PackHalf2x16), [](Call c) { reinterpret(c, Scalar::Half, Scalar::Uint); }},
    {keyOf(Glsl::UnpackHalf2x16), [](Call c) { reinterpret(c, Scalar::Uint, Scalar::Half); }},
    {keyOf(Glsl::PackDouble2x32), bitcast},
    {keyOf(Glsl::UnpackDouble2x32), bitcast},
};

template <class Rule, std::size_t Size>
Rule findRule(const std::pair<std::uint32_t, Rule> (&rules)[Size], std::uint32_t key) {
  const auto* found = std::find_if(rules, rules + Size, [key](const auto& rule) { return rule.first == key; });
  return found == rules + Size ? nullptr : found->second;
}

Lane laneOf(const Expr& call, std::size_t i) {
  Lane lane{call.operand()->type->scalar};
  for (std::size_t k = 0; k < call.operandCount; ++k) lane.values[k] = componentOf(call.operand(k), i);
  return lane;
}

}  // namespace

bool foldBuiltinCall(const Expr& call, std::span<Value> out) {
  const Lowering& how = call.builtin->lowering;
  constexpr EnumSet<Form> kComputingForms{Form::Core, Form::Glsl, Form::Select, Form::ColumnProduct};
  if (!kComputingForms.has(how.form)) return false;
  const std::uint32_t key = how.form == Form::Glsl ? keyOf(Glsl{how.codes[0]}) : keyOf(Instruction{how.codes[0]});
  if (const auto realRule = findRule(kRealRules, key)) {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = Real(realRule(laneOf(call, i)), call.type->scalar).value();
  } else if (const auto laneRule = findRule(kLaneRules, key)) {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = laneRule(laneOf(call, i));
    // A rule does not know its result's type: "no such bit" is -1 also where that is unsigned.
    for (Value& value : isInteger(call.type->scalar) ? out : std::span<Value>())
      value = Value::wrapped(value.bits, call.type->scalar);
  } else if (const auto wholeRule = findRule(kWholeRules, key)) {
    wholeRule({call, out});
  } else {
    return false;
  }
  return true;
}

}  // namespace spry

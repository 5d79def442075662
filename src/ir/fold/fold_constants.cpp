#include <bit>
#include <cmath>

#include "base/elementary.h"
#include "ir/constants.h"
#include "ir/fold/fold.h"

namespace spry::ir {
namespace {

using spv::Glsl;
using Bits = std::uint64_t;
using Result = std::optional<Bits>;

constexpr Word keyOf(Op op) { return word(op); }
constexpr Word keyOf(Glsl instruction) { return 0x10000 | word(instruction); }

// Infinities, NaNs and subnormals are left to the device.
template <class Real>
bool isOrdinary(Real value) {
  return value == 0 || std::isnormal(value);
}

// One component of each operand.
struct Lane {
  Bits a = 0;
  Bits b = 0;
  Bits c = 0;
  /// Of the first operand, and of the result.
  Word width = 0;
  Word resultWidth = 0;

  std::int64_t extend(Bits bits) const { return static_cast<std::int64_t>(bits << (64 - width)) >> (64 - width); }
  std::int64_t sa() const { return extend(a); }
  std::int64_t sb() const { return extend(b); }
  std::int64_t sc() const { return extend(c); }

  double decode(Bits bits) const {
    return width == 64 ? std::bit_cast<double>(bits) : std::bit_cast<float>(static_cast<Word>(bits));
  }
  double x() const { return decode(a); }
  double y() const { return decode(b); }
  double z() const { return decode(c); }
  bool isOrdinaryFloat(Bits bits) const {
    return width == 64 ? isOrdinary(decode(bits)) : isOrdinary(std::bit_cast<float>(static_cast<Word>(bits)));
  }

  // Rounding twice, through a double, gives the correctly rounded float for + - * / and square roots.
  Result real(double value) const {
    if (!isOrdinary(value)) return std::nullopt;
    if (resultWidth == 64) return std::bit_cast<Bits>(value);
    const bool fits = value == 0 || (std::abs(value) >= 0x1p-126 && std::abs(value) < 0x1p127);
    return fits ? Result(std::bit_cast<Word>(static_cast<float>(value))) : std::nullopt;
  }
  Result fromInteger(double value) const { return std::abs(value) < 0x1p53 ? real(value) : std::nullopt; }
  Result toInteger(double least, double limit) const {
    const double whole = std::trunc(x());
    if (whole < least || whole >= limit) return std::nullopt;
    return whole < 0 ? static_cast<Bits>(static_cast<std::int64_t>(whole)) : static_cast<Bits>(whole);
  }
  double power(int less) const { return std::ldexp(1.0, static_cast<int>(resultWidth) - less); }
  bool dividesSigned() const { return sb() != 0 && sb() != -1; }
};

constexpr Result ofSigned(std::int64_t value) { return static_cast<Bits>(value); }
constexpr Result truth(bool value) { return value ? 1 : 0; }
constexpr Result kUndefined;

struct Rule {
  Word key;
  Result (*compute)(const Lane&);
};

#define SPRY_RULE(instruction, result)                                 \
  {                                                                    \
    keyOf(instruction), [](const Lane& l) -> Result { return result; } \
  }
constexpr Rule kRules[] = {
    SPRY_RULE(Op::ConvertFToU, l.toInteger(0, l.power(0))),
    SPRY_RULE(Op::ConvertFToS, l.toInteger(-l.power(1), l.power(1))),
    SPRY_RULE(Op::ConvertSToF, l.fromInteger(static_cast<double>(l.sa()))),
    SPRY_RULE(Op::ConvertUToF, l.fromInteger(static_cast<double>(l.a))),
    SPRY_RULE(Op::UConvert, l.a),
    SPRY_RULE(Op::SConvert, ofSigned(l.sa())),
    SPRY_RULE(Op::FConvert, l.real(l.x())),
    SPRY_RULE(Op::Bitcast, l.width == l.resultWidth ? l.a : kUndefined),
    SPRY_RULE(Op::SNegate, 0 - l.a),
    SPRY_RULE(Op::FNegate, l.real(-l.x())),
    SPRY_RULE(Op::IAdd, l.a + l.b),
    SPRY_RULE(Op::FAdd, l.real(l.x() + l.y())),
    SPRY_RULE(Op::ISub, l.a - l.b),
    SPRY_RULE(Op::FSub, l.real(l.x() - l.y())),
    SPRY_RULE(Op::IMul, (l.a * l.b)),
    SPRY_RULE(Op::FMul, l.real(l.x() * l.y())),
    SPRY_RULE(Op::UDiv, l.b != 0 ? l.a / l.b : kUndefined),
    SPRY_RULE(Op::SDiv, l.dividesSigned() ? ofSigned(l.sa() / l.sb()) : kUndefined),
    SPRY_RULE(Op::FDiv, l.y() != 0 ? l.real(l.x() / l.y()) : kUndefined),
    SPRY_RULE(Op::UMod, l.b != 0 ? l.a % l.b : kUndefined),
    SPRY_RULE(Op::SRem, l.sa() >= 0 && l.sb() > 0 ? l.a % l.b : kUndefined),
    SPRY_RULE(Op::SMod, l.sa() >= 0 && l.sb() > 0 ? l.a % l.b : kUndefined),
    SPRY_RULE(Op::VectorTimesScalar, l.real(l.x() * l.y())),
    SPRY_RULE(Op::LogicalEqual, truth(l.a == l.b)),
    SPRY_RULE(Op::LogicalNotEqual, truth(l.a != l.b)),
    SPRY_RULE(Op::LogicalOr, l.a | l.b),
    SPRY_RULE(Op::LogicalAnd, (l.a & l.b)),
    SPRY_RULE(Op::LogicalNot, l.a ^ 1),
    SPRY_RULE(Op::IEqual, truth(l.a == l.b)),
    SPRY_RULE(Op::INotEqual, truth(l.a != l.b)),
    SPRY_RULE(Op::UGreaterThan, truth(l.a > l.b)),
    SPRY_RULE(Op::SGreaterThan, truth(l.sa() > l.sb())),
    SPRY_RULE(Op::UGreaterThanEqual, truth(l.a >= l.b)),
    SPRY_RULE(Op::SGreaterThanEqual, truth(l.sa() >= l.sb())),
    SPRY_RULE(Op::ULessThan, truth(l.a < l.b)),
    SPRY_RULE(Op::SLessThan, truth(l.sa() < l.sb())),
    SPRY_RULE(Op::ULessThanEqual, truth(l.a <= l.b)),
    SPRY_RULE(Op::SLessThanEqual, truth(l.sa() <= l.sb())),
    SPRY_RULE(Op::FOrdEqual, truth(l.x() == l.y())),
    SPRY_RULE(Op::FOrdNotEqual, truth(l.x() != l.y())),
    SPRY_RULE(Op::FUnordNotEqual, truth(l.x() != l.y())),
    SPRY_RULE(Op::FOrdLessThan, truth(l.x() < l.y())),
    SPRY_RULE(Op::FOrdGreaterThan, truth(l.x() > l.y())),
    SPRY_RULE(Op::FOrdLessThanEqual, truth(l.x() <= l.y())),
    SPRY_RULE(Op::FOrdGreaterThanEqual, truth(l.x() >= l.y())),
    SPRY_RULE(Op::ShiftRightLogical, l.b < l.width ? l.a >> l.b : kUndefined),
    SPRY_RULE(Op::ShiftRightArithmetic, l.b < l.width ? ofSigned(l.sa() >> l.b) : kUndefined),
    SPRY_RULE(Op::ShiftLeftLogical, l.b < l.width ? l.a << l.b : kUndefined),
    SPRY_RULE(Op::BitwiseOr, l.a | l.b),
    SPRY_RULE(Op::BitwiseXor, l.a ^ l.b),
    SPRY_RULE(Op::BitwiseAnd, (l.a & l.b)),
    SPRY_RULE(Op::Not, ~l.a),
    SPRY_RULE(Op::BitCount, ofSigned(std::popcount(l.a))),
    SPRY_RULE(Glsl::RoundEven, l.real(std::nearbyint(l.x()))),
    SPRY_RULE(Glsl::Trunc, l.real(std::trunc(l.x()))),
    SPRY_RULE(Glsl::FAbs, l.real(std::abs(l.x()))),
    SPRY_RULE(Glsl::SAbs, l.sa() < 0 ? 0 - l.a : l.a),
    SPRY_RULE(Glsl::SSign, ofSigned(std::clamp<std::int64_t>(l.sa(), -1, 1))),
    SPRY_RULE(Glsl::Floor, l.real(std::floor(l.x()))),
    SPRY_RULE(Glsl::Ceil, l.real(std::ceil(l.x()))),
    SPRY_RULE(Glsl::Sin, l.real(elementary::sin(l.x()))),
    SPRY_RULE(Glsl::Cos, l.real(elementary::cos(l.x()))),
    SPRY_RULE(Glsl::Tan, l.real(elementary::tan(l.x()))),
    SPRY_RULE(Glsl::Pow, l.x() > 0 ? l.real(elementary::pow(l.x(), l.y())) : kUndefined),
    SPRY_RULE(Glsl::Exp, l.real(elementary::exp(l.x()))),
    SPRY_RULE(Glsl::Log, l.real(elementary::log(l.x()))),
    SPRY_RULE(Glsl::Exp2, l.real(elementary::exp2(l.x()))),
    SPRY_RULE(Glsl::Log2, l.real(elementary::log2(l.x()))),
    SPRY_RULE(Glsl::Sqrt, l.real(std::sqrt(l.x()))),
    SPRY_RULE(Glsl::FMin, l.y() < l.x() ? l.b : l.a),
    SPRY_RULE(Glsl::UMin, std::min(l.a, l.b)),
    SPRY_RULE(Glsl::SMin, ofSigned(std::min(l.sa(), l.sb()))),
    SPRY_RULE(Glsl::FMax, l.x() < l.y() ? l.b : l.a),
    SPRY_RULE(Glsl::UMax, std::max(l.a, l.b)),
    SPRY_RULE(Glsl::SMax, ofSigned(std::max(l.sa(), l.sb()))),
    SPRY_RULE(Glsl::FClamp, l.y() <= l.z() ? l.real(std::clamp(l.x(), l.y(), l.z())) : kUndefined),
    SPRY_RULE(Glsl::UClamp, l.b <= l.c ? std::clamp(l.a, l.b, l.c) : kUndefined),
    SPRY_RULE(Glsl::SClamp, l.sb() <= l.sc() ? ofSigned(std::clamp(l.sa(), l.sb(), l.sc())) : kUndefined),
    SPRY_RULE(Glsl::Step, l.real(l.y() < l.x() ? 0 : 1)),
    SPRY_RULE(Glsl::NMin, l.y() < l.x() ? l.b : l.a),
    SPRY_RULE(Glsl::NMax, l.x() < l.y() ? l.b : l.a),
    SPRY_RULE(Glsl::NClamp, l.y() <= l.z() ? l.real(std::clamp(l.x(), l.y(), l.z())) : kUndefined),
};
#undef SPRY_RULE

constexpr bool precedes(const Rule& a, const Rule& b) { return a.key < b.key; }
static_assert(std::is_sorted(std::begin(kRules), std::end(kRules), precedes));

Id foldAnyOrAll(Module& module, const Node& node) {
  const Node& vector = module[node[0]];
  return module.boolConstant(uniformBits(module, vector).value_or(node.op == Op::Any ? 1 : 0) != 0);
}

}  // namespace

Id foldConstants(Module& module, const Node& node) {
  const bool isExtended = node.op == Op::ExtInst;
  const std::span<const Word> operands = node.words().subspan(isExtended ? 2 : 0);
  const auto isConstant = [&](Id id) { return module[id].has(Mark::Constant); };
  if (!node.literals.empty() && !isExtended) return 0;
  if (operands.empty() || !std::all_of(operands.begin(), operands.end(), isConstant)) return 0;
  if (node.op == Op::Any || node.op == Op::All) return foldAnyOrAll(module, node);

  const Rule wanted{isExtended ? keyOf(static_cast<Glsl>(node[1])) : keyOf(node.op), nullptr};
  const Rule* rule = std::lower_bound(std::begin(kRules), std::end(kRules), wanted, precedes);
  if (rule == std::end(kRules) || rule->key != wanted.key) return 0;
  const std::optional<Numeric> from = numericOf(module, module[operands[0]].type);
  const std::optional<Numeric> to = numericOf(module, node.type);
  if (!from || !to) return 0;
  const bool readsFloats = from->kind == Numeric::Kind::Float && node.op != Op::Bitcast;
  if (module.hasFloatControls && (readsFloats || to->kind == Numeric::Kind::Float)) return 0;

  WordList parts;
  for (Word i = 0; i < to->lanes; ++i) {
    if (i >= from->lanes) return 0;
    const auto bitsOf = [&](std::size_t k) {
      return k < operands.size() ? laneBits(module, module[operands[k]], i) : 0;
    };
    const Lane lane{bitsOf(0), bitsOf(1), bitsOf(2), from->width, to->width};
    if (readsFloats && !(lane.isOrdinaryFloat(lane.a) && lane.isOrdinaryFloat(lane.b) && lane.isOrdinaryFloat(lane.c)))
      return 0;
    const Result bits = rule->compute(lane);
    if (!bits) return 0;
    parts.push(scalarConstant(module, *to, *bits));
  }
  return to->type == to->scalarType ? parts[0] : module.intern(Op::ConstantComposite, node.type, parts);
}

}  // namespace spry::ir

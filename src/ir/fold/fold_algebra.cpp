#include <array>

#include "ir/constants.h"
#include "ir/fold/fold.h"

namespace spry::ir {
namespace {

enum class Special : std::uint8_t { None, Zero, One, AllOnes, FloatOne, NegativeZero, Operand };

struct Law {
  Op op = Op::Nop;
  /// As the right operand, it leaves the left one as it is.
  Special identity = Special::None;
  /// As the right operand, it is the result.
  Special absorbing = Special::None;
  /// The result if both operands are the same.
  Special ofEquals = Special::None;
  bool commutes = false;
  bool associates = false;
};

using enum Special;

constexpr Law kLaws[] = {
    {Op::IAdd, Zero, None, None, true, true},
    {Op::ISub, Zero, None, Zero},
    {Op::IMul, One, Zero, None, true, true},
    {Op::UDiv, One},
    {Op::SDiv, One},
    {Op::FAdd, NegativeZero, None, None, true},
    {Op::FSub, Zero},
    {Op::FMul, FloatOne, None, None, true},
    {Op::FDiv, FloatOne},
    {Op::VectorTimesScalar, FloatOne},
    {Op::LogicalEqual, One, None, One, true},
    {Op::LogicalNotEqual, Zero, None, Zero, true},
    {Op::LogicalOr, Zero, One, Operand, true},
    {Op::LogicalAnd, One, Zero, Operand, true},
    {Op::IEqual, None, None, One, true},
    {Op::INotEqual, None, None, Zero, true},
    {Op::UGreaterThan, None, None, Zero},
    {Op::SGreaterThan, None, None, Zero},
    {Op::ULessThan, None, None, Zero},
    {Op::SLessThan, None, None, Zero},
    {Op::UGreaterThanEqual, None, None, One},
    {Op::SGreaterThanEqual, None, None, One},
    {Op::ULessThanEqual, None, None, One},
    {Op::SLessThanEqual, None, None, One},
    {Op::ShiftRightLogical, Zero},
    {Op::ShiftRightArithmetic, Zero},
    {Op::ShiftLeftLogical, Zero},
    {Op::BitwiseOr, Zero, AllOnes, Operand, true, true},
    {Op::BitwiseXor, Zero, None, Zero, true, true},
    {Op::BitwiseAnd, AllOnes, Zero, Operand, true, true},
};

constexpr auto kLawsByOpcode = [] {
  std::array<Law, ordinal(Op::Not)> laws{};
  for (const Law& law : kLaws) laws[ordinal(law.op)] = law;
  return laws;
}();

constexpr std::pair<Op, Op> kOpposites[] = {
    {Op::IEqual, Op::INotEqual},
    {Op::UGreaterThan, Op::ULessThanEqual},
    {Op::SGreaterThan, Op::SLessThanEqual},
    {Op::ULessThan, Op::UGreaterThanEqual},
    {Op::SLessThan, Op::SGreaterThanEqual},
    {Op::LogicalEqual, Op::LogicalNotEqual},
    {Op::FOrdEqual, Op::FUnordNotEqual},
};

std::optional<std::uint64_t> bitsOf(Special special, const Numeric& numeric) {
  switch (special) {
    case Zero: return 0;
    case One: return 1;
    case AllOnes: return numeric.mask();
    case FloatOne: return numeric.width == 64 ? std::bit_cast<std::uint64_t>(1.0) : std::bit_cast<Word>(1.0F);
    case NegativeZero: return numeric.mask() / 2 + 1;
    default: return std::nullopt;
  }
}

// Integer operands may differ from the result in signedness.
Id reinterpret(Module& module, Node& node, Id value) {
  if (module[value].type == node.type) return value;
  module.rewrite(node, Op::Bitcast, {value});
  return 0;
}

// (x + a) + b is x + (a + b).
void reassociate(Module& module, Node& node) {
  const Node& inner = module[node[0]];
  if (inner.op != node.op || inner.has(Mark::Decorated) || !module[inner[1]].has(Mark::Constant)) return;
  Word constants[] = {inner[1], node[1]};
  const Id combined = foldConstants(module, {.op = node.op, .count = 2, .type = node.type, .operands = constants});
  if (combined != 0) module.setOperands(node, {module.resolve(inner[0]), combined});
}

// A bool that went through a number and is compared with 0 is itself.
Id foldRoundTrip(Module& module, const Node& node) {
  const Node& number = module[node[0]];
  if (node.op != Op::INotEqual || number.op != Op::Select || module[number[0]].type != node.type) return 0;
  const bool isSame = uniformBits(module, module[number[1]]) == 1 && uniformBits(module, module[number[2]]) == 0;
  return isSame && uniformBits(module, module[node[1]]) == 0 ? number[0] : 0;
}

Id foldByLaw(Module& module, Node& node, const Law& law) {
  const bool isLeftConstant = module[node[0]].has(Mark::Constant);
  if (law.commutes && isLeftConstant) std::swap(node[0], node[1]);
  if (node[0] != node[1] && !module[node[1]].has(Mark::Constant)) {
    if (law.commutes && node[0] > node[1]) std::swap(node[0], node[1]);
    return 0;
  }
  const std::optional<Numeric> numeric = numericOf(module, node.type);
  if (!numeric || (numeric->kind == Numeric::Kind::Float && module.hasFloatControls)) return 0;
  if (node[0] == node[1]) {
    if (law.ofEquals == Operand) return reinterpret(module, node, node[0]);
    return law.ofEquals == None ? 0 : uniformConstant(module, *numeric, *bitsOf(law.ofEquals, *numeric));
  }
  if (law.associates) reassociate(module, node);
  const std::optional<std::uint64_t> right = uniformBits(module, module[node[1]]);
  if (!right) return 0;
  if (right == bitsOf(law.identity, *numeric)) return reinterpret(module, node, node[0]);
  if (right == bitsOf(law.absorbing, *numeric)) return uniformConstant(module, *numeric, *right);
  return foldRoundTrip(module, node);
}

Id foldSelect(Module& module, Node& node) {
  if (const Node& condition = module[node[0]]; condition.op == Op::LogicalNot)
    module.setOperands(node, {module.resolve(condition[0]), node[2], node[1]});
  if (const std::optional<std::uint64_t> truth = uniformBits(module, module[node[0]])) return node[*truth != 0 ? 1 : 2];
  if (node[1] == node[2] || module[node[2]].op == Op::Undef) return node[1];
  if (module[node[1]].op == Op::Undef) return node[2];
  if (module[node[0]].type != node.type) return 0;
  const std::optional<std::uint64_t> whenTrue = node[1] == node[0] ? 1 : uniformBits(module, module[node[1]]);
  const std::optional<std::uint64_t> whenFalse = node[2] == node[0] ? 0 : uniformBits(module, module[node[2]]);
  if (whenTrue == 0 && whenFalse == 1) {
    module.rewrite(node, Op::LogicalNot, {node[0]});
  } else if (whenFalse == 0) {
    module.rewrite(node, Op::LogicalAnd, {node[0], node[1]});
  } else if (whenTrue == 1) {
    module.rewrite(node, Op::LogicalOr, {node[0], node[2]});
  }
  return 0;
}

Id foldNegation(Module& module, Node& node) {
  const Node& inner = module[node[0]];
  if (inner.has(Mark::Decorated)) return 0;
  if (inner.op == node.op)
    return node.op == Op::FNegate && module.hasFloatControls ? 0 : reinterpret(module, node, inner[0]);
  for (const auto& [one, other] : node.op == Op::LogicalNot ? kOpposites : std::span<const std::pair<Op, Op>>()) {
    if (inner.op != one && inner.op != other) continue;
    module.rewrite(node, inner.op == one ? other : one, {module.resolve(inner[0]), module.resolve(inner[1])});
    break;
  }
  return 0;
}

Id foldBitcast(Module& module, Node& node) {
  const Node& inner = module[node[0]];
  if (inner.op != Op::Bitcast || !numericOf(module, node.type) || !numericOf(module, module[inner[0]].type)) return 0;
  return reinterpret(module, node, module.resolve(inner[0]));
}

}  // namespace

Id foldAlgebra(Module& module, Node& node) {
  switch (node.op) {
    case Op::Select: return foldSelect(module, node);
    case Op::Bitcast: return foldBitcast(module, node);
    case Op::SNegate:
    case Op::FNegate:
    case Op::Not:
    case Op::LogicalNot: return foldNegation(module, node);
    default: break;
  }
  const bool hasLaw = ordinal(node.op) < kLawsByOpcode.size() && kLawsByOpcode[ordinal(node.op)].op != Op::Nop;
  return hasLaw ? foldByLaw(module, node, kLawsByOpcode[ordinal(node.op)]) : 0;
}

Id fold(Module& module, Node& node) {
  // A rule that changes the opcode may have opened the way for another.
  for (Op before = Op::Nop; node.op != before;) {
    before = node.op;
    if (const Id value = isAboutComposites(node.op) ? foldComposite(module, node) : foldAlgebra(module, node))
      return value;
  }
  const std::size_t first = node.op == Op::ExtInst ? 2 : 0;
  const bool startsConstant =
      first < node.count && !node.literals.has(first) && module[node[first]].has(Mark::Constant);
  return startsConstant ? foldConstants(module, node) : 0;
}

}  // namespace spry::ir

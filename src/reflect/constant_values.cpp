#include "reflect/constant_values.h"

#include <functional>

namespace spry::reflect {
namespace {

using spv::Op;
using Wide = std::int64_t;

struct Operation {
  Op op;
  bool isSigned;
  /// In 64 bits, so that nothing overflows. A unary one gets `a` twice.
  Wide (*apply)(Wide a, Wide b);
  bool (*isDefined)(Wide b) = nullptr;
};

constexpr bool isDivisor(Wide b) { return b != 0; }
constexpr bool isShift(Wide b) { return b >= 0 && b < 32; }

template <class Operator>
constexpr Wide use(Wide a, Wide b) {
  return Operator()(a, b);
}

constexpr Operation kOperations[] = {
    {Op::IAdd, true, use<std::plus<>>},
    {Op::ISub, true, use<std::minus<>>},
    {Op::IMul, true, use<std::multiplies<>>},
    {Op::UDiv, false, use<std::divides<>>, isDivisor},
    {Op::SDiv, true, use<std::divides<>>, isDivisor},
    {Op::UMod, false, use<std::modulus<>>, isDivisor},
    {Op::SRem, true, use<std::modulus<>>, isDivisor},
    {Op::SMod, true, [](Wide a, Wide b) { return (a % b + b) % b; }, isDivisor},
    {Op::SNegate, true, [](Wide a, Wide) { return -a; }},
    {Op::Not, true, [](Wide a, Wide) { return ~a; }},
    {Op::ShiftLeftLogical, false, [](Wide a, Wide b) { return a << b; }, isShift},
    {Op::ShiftRightLogical, false, [](Wide a, Wide b) { return a >> b; }, isShift},
    {Op::ShiftRightArithmetic, true, [](Wide a, Wide b) { return a >> b; }, isShift},
    {Op::BitwiseAnd, false, use<std::bit_and<>>},
    {Op::BitwiseOr, false, use<std::bit_or<>>},
    {Op::BitwiseXor, false, use<std::bit_xor<>>},
    {Op::LogicalAnd, false, use<std::bit_and<>>},
    {Op::LogicalOr, false, use<std::bit_or<>>},
    {Op::LogicalNot, false, [](Wide a, Wide) { return a ^ 1; }},
    {Op::LogicalEqual, false, use<std::equal_to<>>},
    {Op::LogicalNotEqual, false, use<std::not_equal_to<>>},
    {Op::IEqual, false, use<std::equal_to<>>},
    {Op::INotEqual, false, use<std::not_equal_to<>>},
    {Op::ULessThan, false, use<std::less<>>},
    {Op::SLessThan, true, use<std::less<>>},
    {Op::UGreaterThan, false, use<std::greater<>>},
    {Op::SGreaterThan, true, use<std::greater<>>},
    {Op::ULessThanEqual, false, use<std::less_equal<>>},
    {Op::SLessThanEqual, true, use<std::less_equal<>>},
    {Op::UGreaterThanEqual, false, use<std::greater_equal<>>},
    {Op::SGreaterThanEqual, true, use<std::greater_equal<>>},
};

}  // namespace

// A formula's operands come before it.
ConstantValues::ConstantValues(const ModuleIndex& module) : module_(module) {
  for (const Definition& global : module.globals()) {
    if (global.op == Op::SpecConstantOp && isWordSized(global.type)) formulas_.emplace(global.id, evaluate(global));
  }
}

bool ConstantValues::isWordSized(Id type) const {
  const Definition& definition = module_[type];
  return definition.op == Op::TypeBool || (definition.op == Op::TypeInt && definition[0] == 32);
}

std::optional<Word> ConstantValues::valueOf(Id constant) const {
  const Definition& definition = module_[constant];
  switch (definition.op) {
    case Op::Constant:
    case Op::SpecConstant: return isWordSized(definition.type) ? std::optional(definition[0]) : std::nullopt;
    case Op::ConstantTrue:
    case Op::SpecConstantTrue: return 1;
    case Op::ConstantNull:
    case Op::ConstantFalse:
    case Op::SpecConstantFalse: return 0;
    default: return formulas_.contains(constant) ? formulas_.at(constant) : std::nullopt;
  }
}

std::optional<Word> ConstantValues::evaluate(const Definition& formula) const {
  const Word op = formula[0];
  if (op == word(Op::CompositeExtract)) {
    const Definition& vector = module_[formula[1]];
    const bool isListed = vector.op == Op::SpecConstantComposite || vector.op == Op::ConstantComposite;
    return isListed ? valueOf(vector[formula[2]]) : std::nullopt;
  }
  if (op == word(Op::Select)) {
    const std::optional<Word> condition = valueOf(formula[1]);
    return condition ? valueOf(formula[*condition != 0 ? 2 : 3]) : std::nullopt;
  }
  for (const Operation& operation : kOperations) {
    if (word(operation.op) != op) continue;
    const std::optional<Word> a = valueOf(formula[1]);
    const std::optional<Word> b = valueOf(formula.operands.back());
    const auto widen = [&](Word bits) {
      return operation.isSigned ? Wide{static_cast<std::int32_t>(bits)} : Wide{bits};
    };
    if (!a || !b || (operation.isDefined && !operation.isDefined(widen(*b)))) return std::nullopt;
    return static_cast<Word>(operation.apply(widen(*a), widen(*b)));
  }
  return std::nullopt;
}

}  // namespace spry::reflect

#include "ir/constants.h"

namespace spry::ir {

std::optional<Numeric> numericOf(Module& module, Id type) {
  using enum Numeric::Kind;
  const Node& whole = module[type];
  const bool isVector = whole.op == Op::TypeVector;
  const Node& scalar = isVector ? module[whole[0]] : whole;
  const Word lanes = isVector ? whole[1] : 1;
  if (scalar.op == Op::TypeBool) return Numeric{Bool, false, 1, lanes, type, scalar.id};
  if (scalar.op == Op::TypeFloat && scalar[0] >= 32) return Numeric{Float, true, scalar[0], lanes, type, scalar.id};
  if (scalar.op != Op::TypeInt) return std::nullopt;
  if (scalar[0] < 32 && !module.has(scalar[0] == 8 ? spv::Capability::Int8 : spv::Capability::Int16))
    return std::nullopt;
  return Numeric{Integer, scalar[1] != 0, scalar[0], lanes, type, scalar.id};
}

Id constantPart(Module& module, const Node& composite, Word index) {
  if (composite.count > 0) return composite[composite.op == Op::ConstantCompositeReplicateEXT ? 0 : index];
  return module.intern(composite.op, Module::partType(module.typeOf(composite), index), {});
}

std::uint64_t laneBits(Module& module, const Node& constant, Word lane) {
  if (constant.count == 0) return constant.op == Op::ConstantTrue ? 1 : 0;
  if (constant.op != Op::Constant) return laneBits(module, module[constantPart(module, constant, lane)], 0);
  if (constant.count > 1) return constant[0] | std::uint64_t{constant[1]} << 32;
  return constant[0] & ~Word{0} >> (32 - module.typeOf(constant)[0]);
}

std::optional<std::uint64_t> uniformBits(Module& module, const Node& value) {
  if (!value.has(Mark::Constant)) return std::nullopt;
  const std::uint64_t bits = laneBits(module, value, 0);
  for (Word lane = 1; value.op == Op::ConstantComposite && lane < value.count; ++lane) {
    if (laneBits(module, value, lane) != bits) return std::nullopt;
  }
  return bits;
}

std::optional<Word> indexValue(Module& module, Id index) {
  const std::optional<std::uint64_t> bits = uniformBits(module, module[index]);
  return bits && *bits <= UINT32_MAX ? std::optional(static_cast<Word>(*bits)) : std::nullopt;
}

Id scalarConstant(Module& module, const Numeric& numeric, std::uint64_t bits) {
  bits &= numeric.mask();
  if (numeric.kind == Numeric::Kind::Bool) return module.boolConstant(bits != 0);
  // A narrow signed literal is extended by its sign.
  if (numeric.isSigned && bits > numeric.mask() / 2) bits |= ~numeric.mask();
  const Word words[] = {static_cast<Word>(bits), static_cast<Word>(bits >> 32)};
  return module.intern(Op::Constant, numeric.scalarType, {words, numeric.width > 32 ? 2U : 1U});
}

Id uniformConstant(Module& module, const Numeric& numeric, std::uint64_t bits) {
  const Id scalar = scalarConstant(module, numeric, bits);
  if (numeric.type == numeric.scalarType) return scalar;
  WordList lanes;
  std::fill_n(lanes.extend(numeric.lanes), numeric.lanes, scalar);
  return module.intern(Op::ConstantComposite, numeric.type, lanes);
}

}  // namespace spry::ir

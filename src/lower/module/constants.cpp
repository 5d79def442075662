#include "lower/module/constants.h"

#include "base/scoped.h"
#include "lower/module/emit.h"
#include "lower/module/narrow_types.h"
#include "lower/module/types.h"

namespace spry::lower {
namespace {

using spv::Op;

Word lowWord(Scalar scalar, Value value) {
  // A narrow signed literal is extended by its sign.
  return static_cast<Word>(isFloat(scalar) ? value.encode(scalar) : value.bits);
}

// Advances `values` past the constant.
Id takeConstant(Context& context, const Type* type, const Value*& values) {
  const Id id = typeId(context, type);
  if (type->isScalar()) {
    const Value value = *values++;
    if (type->scalar == Scalar::Bool)
      return context.module.constant(value.isTrue() ? Op::ConstantTrue : Op::ConstantFalse, id);
    if (bitsOf(type->scalar) == 32) return context.module.numberConstant(id, lowWord(type->scalar, value));
    requireArithmetic(context, type->scalar);
    return context.module.constant(Op::Constant, id, literalWords(type->scalar, value));
  }
  if (type->is(TypeKind::Reference)) {
    const ScopedValue atRunTime(context.isSpecializing, false);
    return emit(context, Op::Bitcast, id, {takeConstant(context, numericType(Scalar::Uint64), values)});
  }
  WordList parts;
  for (std::uint32_t i = 0; i < type->partCount(); ++i) parts.push(takeConstant(context, type->part(i), values));
  return compositeConstant(context, id, parts);
}

}  // namespace

WordList literalWords(Scalar scalar, Value value) {
  WordList words{lowWord(scalar, value)};
  if (bitsOf(scalar) == 64) words.push(static_cast<Word>(value.bits >> 32));
  return words;
}

Id constantId(Context& context, const Type* type, const Value* values) {
  if (type == intType() || type == uintType() || type == floatType())
    return context.module.numberConstant(typeId(context, type), lowWord(type->scalar, *values));
  constexpr std::uint32_t kFewScalars = 16;
  if (type->scalarCount <= kFewScalars || type->has(Trait::Reference)) return takeConstant(context, type, values);
  Id& known = context.globals.tables[{type, values}];
  if (known == 0) known = takeConstant(context, type, values);
  return known;
}

Id uniformConstant(Context& context, const Type* type, Value value) {
  if (type->hasComponents()) {
    const ScopedValue constant(context.isSpecializing, true);
    return splat(context, uniformConstant(context, type->part(), value), type);
  }
  const std::array<Value, 4> values{value, value, value, value};
  return constantId(context, type, values.data());
}

Id specializationConstant(Context& context, Scalar scalar, Value initial, Word specId) {
  const Id type = typeId(context, numericType(scalar));
  const Id id =
      scalar == Scalar::Bool
          ? context.module.addGlobal(initial.isTrue() ? Op::SpecConstantTrue : Op::SpecConstantFalse, type, {})
          : context.module.addGlobal(Op::SpecConstant, type, literalWords(scalar, initial));
  requireArithmetic(context, scalar);
  context.module.decorate(id, Decoration::SpecId, {specId});
  return id;
}

bool isPlainConstant(const Context& context, Id id) {
  const Op op = context.module.opOf(id);
  return (op >= Op::ConstantTrue && op <= Op::ConstantNull) || op == Op::ConstantCompositeReplicateEXT;
}

Id stringId(Context& context, Name text) {
  Id& known = context.globals.strings[text.index()];
  if (known == 0) {
    known = context.module.newId();
    context.module.sources.addWithString(Op::String, {known}, text.text());
  }
  return known;
}

bool shouldReplicate(Context& context, Id type, Words parts) {
  const bool isWanted =
      context.language.pragmas.has(Pragma::UseReplicatedComposites) || context.module.opOf(type) == Op::TypeVectorIdEXT;
  if (!isWanted || !std::all_of(parts.begin(), parts.end(), [&](Id part) { return part == parts[0]; })) return false;
  context.module.require(Capability::ReplicatedCompositesEXT);
  return true;
}

Id compositeConstant(Context& context, Id type, Words parts) {
  if (shouldReplicate(context, type, parts))
    return context.module.constant(Op::ConstantCompositeReplicateEXT, type, {parts[0]});
  return context.module.constant(Op::ConstantComposite, type, parts);
}

}  // namespace spry::lower

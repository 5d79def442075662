#include "lower/calls/bit_operations.h"

#include "builtins/function.h"
#include "lower/code/expressions.h"
#include "lower/module/constants.h"
#include "lower/module/emit.h"
#include "lower/module/types.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;
using spv::Glsl;

class BitOperation {
 public:
  BitOperation(Context& context, const Expr* call)
      : context_(context),
        call_(call),
        how_(call->builtin->lowering),
        type_(call->operand()->type),
        words_(type_->withScalar(Scalar::Uint)) {}

  Id lower() {
    const Id result = bitsOf(type_->scalar) == 64 ? inHalves() : widened();
    // A position of -1 has to keep its sign.
    const Type* signedWords = words_->withScalar(Scalar::Int);
    return convertScalars(context_, convertScalars(context_, result, words_, Scalar::Int), signedWords,
                          call_->type->scalar);
  }

 private:
  Id constant(const Type* type, std::uint64_t value) { return uniformConstant(context_, type, {value}); }
  Id core(Instruction op, Words operands) { return emit(context_, op, typeId(context_, words_), operands); }
  Id glsl(Glsl instruction, Words operands) {
    return emitGlsl(context_, instruction, typeId(context_, words_), operands);
  }
  Id toWords(Id value) { return convertScalars(context_, value, type_, Scalar::Uint); }

  Id shiftRight(Instruction op, Id value, std::uint64_t count) {
    const Id distance = constant(words_, count);
    return emit(context_, op, typeId(context_, type_), {value, distance});
  }

  // Copies of the sign change only the count, and what is shifted or cut off afterwards.
  Id widened() {
    const Word bits = bitsOf(type_->scalar);
    const Word code = how_.codeFor(type_->scalar);
    WordList operands;
    for (const Expr* argument : call_->operands()) {
      const bool isValue = operands.size() < (how_.is(Instruction::BitFieldInsert) ? 2U : 1U);
      const Id value = valueOf(context_, argument);
      operands.push(isValue ? toWords(value) : convertScalars(context_, value, argument->type, Scalar::Int));
    }
    if (how_.form == Form::Glsl) return glsl(static_cast<Glsl>(code), operands);
    if (how_.is(Instruction::BitCount) && isSigned(type_->scalar))
      operands[0] = core(Instruction::BitwiseAnd, {operands[0], constant(words_, (1U << bits) - 1)});
    const Id result = core(static_cast<Instruction>(code), operands);
    return how_.is(Instruction::BitReverse)
               ? core(Instruction::ShiftRightLogical, {result, constant(words_, 32 - bits)})
               : result;
  }

  Id inHalves() {
    Id value = valueOf(context_, call_->operand());
    // In a negative number, the highest bit that counts is a zero.
    if (how_.is(Glsl::FindSMsb) && isSigned(type_->scalar)) {
      const Id sign = shiftRight(Instruction::ShiftRightArithmetic, value, 63);
      value = emit(context_, Instruction::BitwiseXor, typeId(context_, type_), {value, sign});
    }
    const Id low = toWords(value);
    const Id high = toWords(shiftRight(Instruction::ShiftRightLogical, value, 32));
    if (how_.is(Instruction::BitCount))
      return core(Instruction::IAdd, {core(Instruction::BitCount, {low}), core(Instruction::BitCount, {high})});

    // A half without such a bit gives -1, which the `or` leaves alone, and which loses either comparison.
    const bool isLowest = how_.is(Glsl::FindILsb);
    const Glsl find = isLowest ? Glsl::FindILsb : Glsl::FindUMsb;
    const Id inHigh = core(Instruction::BitwiseOr, {glsl(find, {high}), constant(words_, 32)});
    return glsl(isLowest ? Glsl::UMin : Glsl::SMax, {glsl(find, {low}), inHigh});
  }

  Context& context_;
  const Expr* call_;
  const Lowering& how_;
  const Type* type_;
  const Type* words_;
};

}  // namespace

bool isSizedBitOperation(const Expr* call) {
  const Lowering& how = call->builtin->lowering;
  const bool isBitOperation = how.is(Glsl::FindILsb) || how.is(Glsl::FindSMsb) || how.is(Instruction::BitCount) ||
                              how.is(Instruction::BitReverse) || how.is(Instruction::BitFieldSExtract) ||
                              how.is(Instruction::BitFieldInsert);
  return isBitOperation && bitsOf(call->operand()->type->scalar) != 32;
}

Id callSizedBitOperation(Context& context, const Expr* call) { return BitOperation(context, call).lower(); }

}  // namespace spry::lower

#include "lower/calls/operands.h"

#include "base/scoped.h"
#include "builtins/function.h"
#include "lower/code/place.h"
#include "lower/module/emit.h"
#include "lower/module/types.h"
#include "lower/module/variables.h"

namespace spry::lower {
namespace {

using Kind = Operand::Kind;

Id boolAsInteger(Context& context, const Expr* argument, Id value) {
  if (argument->isConstant()) return context.module.intConstant(argument->values->isTrue() ? 1 : 0);
  const ScopedValue specializing(context.isSpecializing, true);
  return convertScalars(context, value, boolType(), Scalar::Int);
}

Word signedOperands(const Expr* call) {
  using Bit = spv::CooperativeMatrixOperands;
  const auto bitIf = [&](std::size_t argument, Bit bit) {
    const Scalar scalar = call->operand(argument)->type->scalar;
    return scalar != Scalar::Count && isSigned(scalar) ? word(bit) : 0;
  };
  if (call->type->isVoid())
    return bitIf(0, Bit::MatrixResultSignedComponentsKHR) | bitIf(1, Bit::MatrixBSignedComponentsKHR);
  const Word given =
      call->operandCount > 3 && call->operand(3)->isConstant() ? static_cast<Word>(call->operand(3)->values->bits) : 0;
  return given | bitIf(0, Bit::MatrixASignedComponentsKHR) | bitIf(1, Bit::MatrixBSignedComponentsKHR) |
         bitIf(2, Bit::MatrixCSignedComponentsKHR) | bitIf(2, Bit::MatrixResultSignedComponentsKHR);
}

void appendTensorAddressing(Context& context, const Expr* call, const WordList& arguments, std::size_t first,
                            WordList& out) {
  using Bit = spv::TensorAddressingOperands;
  Word mask = 0;
  for (const Expr* argument : call->operands().subspan(first)) {
    const bool isSecondFunction = (mask & word(Bit::DecodeFunc)) != 0;
    mask |= word(argument->op != Op::FunctionName ? Bit::TensorView
                 : isSecondFunction               ? Bit::DecodeVectorFunc
                                                  : Bit::DecodeFunc);
  }
  if ((mask & word(Bit::DecodeVectorFunc)) != 0) context.module.require(Capability::CooperativeMatrixDecodeVectorNV);
  if ((mask & word(Bit::DecodeFunc)) != 0) context.module.require(Capability::CooperativeMatrixBlockLoadsNV);
  out.push(mask);
  out.append(Words(arguments.data() + first, arguments.size() - first));
}

// The pointer that `part` was loaded through, on the way to the value `loaded`.
Id pointerBehind(Context& context, const Expr* part, Id loaded) {
  if (part->op == Op::Variable) return variableId(context, *part->variable);
  const Id pointerType = context.module.pointerType(StorageClass::UniformConstant, typeId(context, part->type));
  while (loaded > 0 && context.module.typeOf(loaded) != pointerType) --loaded;
  return loaded;
}

void markFilterSource(Context& context, const Expr* sampler, Id value, Kind use) {
  const auto unmarked = [](const Expr* expr) {
    while (expr->op == Op::MarkNonUniform) expr = expr->operand();
    return expr;
  };
  const auto decorate = [&](std::size_t part, Decoration decoration) {
    const Expr* source = unmarked(unmarked(sampler)->op == Op::Construct ? unmarked(sampler)->operand(part) : sampler);
    if (const Id pointer = pointerBehind(context, source, value)) context.module.decorate(pointer, decoration);
  };
  if (use != Kind::Weights) context.module.require(Capability::TextureBlockMatchQCOM);
  decorate(0, use == Kind::Weights ? Decoration::WeightTextureQCOM : Decoration::BlockMatchTextureQCOM);
  if (use == Kind::MatchedWindows) decorate(1, Decoration::BlockMatchSamplerQCOM);
}

}  // namespace

Arrangement arrangeOperands(Context& context, const Expr* call, const WordList& arguments) {
  const Lowering& how = call->builtin->lowering;
  Arrangement result;
  WordList& out = result.operands;
  for (const Operand operand : how.operands) {
    const std::size_t i = operand.argument;
    switch (operand.kind) {
      case Kind::Value: out.push(arguments[i]); break;
      case Kind::Literal: out.push(static_cast<Word>(call->operand(i)->values->bits)); break;
      case Kind::BoolAsInteger: out.push(boolAsInteger(context, call->operand(i), arguments[i])); break;
      case Kind::Result: result.output = i; break;
      case Kind::Loaded: out.push(load(context, placeAt(context, arguments[i], call->operand(i)->type))); break;
      case Kind::ReadAccess:
      case Kind::WriteAccess:
        appendMemoryOperands(context, matrixAccessOf(context, call->operand(i)),
                             operand.kind == Kind::ReadAccess ? Direction::Read : Direction::Write, out, true);
        break;
      case Kind::Signedness:
        if (const Word mask = signedOperands(call); mask != 0) out.push(mask);
        break;
      case Kind::TensorAddressing: appendTensorAddressing(context, call, arguments, i, out); break;
      case Kind::Weights:
      case Kind::MatchedBlocks:
      case Kind::MatchedWindows:
        markFilterSource(context, call->operand(i), arguments[i], operand.kind);
        out.push(arguments[i]);
        break;
      case Kind::SubgroupScope: out.push(context.module.uintConstant(word(spv::Scope::Subgroup))); break;
      case Kind::DetailLiteral: out.push(how.detail); break;
      case Kind::DetailConstant: out.push(context.module.uintConstant(how.detail)); break;
      case Kind::OtherArguments:
        for (std::size_t k = 0; k < arguments.size(); ++k) {
          if (!how.operands.takes(k)) out.push(arguments[k]);
        }
        break;
      case Kind::TaskPayload:
        for (const Variable* global : context.unit.globals) {
          if (global->qualifiers.storage == Storage::TaskPayload && out.size() == arguments.size())
            out.push(variableId(context, *global));
        }
        break;
      case Kind::Payload:
      case Kind::CallableData:
      case Kind::HitAttributes:
        out.push(variableId(context,
                            *findByLocation(context.unit, operand.rayDataStorages(), call->operand(i)->values->bits)));
    }
  }
  return result;
}

}  // namespace spry::lower

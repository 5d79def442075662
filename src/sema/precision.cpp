#include "sema/precision.h"

#include <algorithm>

#include "builtins/function.h"

namespace spry {
namespace {

// How many of the first arguments decide a built-in's precision.
std::size_t decidingArguments(const Expr* call) {
  const Lowering& how = call->builtin->lowering;
  if (how.is(spv::Op::BitFieldInsert)) return 2;
  const bool isInterpolation = how.capability == spv::Capability::InterpolationFunction;
  if (how.is(spv::Op::BitFieldSExtract) || isInterpolation) return 1;
  return call->builtin->signature.isVariadic ? 0 : call->operandCount;
}

}  // namespace

void propagatePrecision(Expr* expr, Precision precision) {
  while (precision != Precision::None && expr->precision == Precision::None && carriesPrecision(expr->type)) {
    expr->precision = precision;
    if (expr->operandCount == 0) return;
    for (Expr* operand : expr->operands().subspan(1)) propagatePrecision(operand, precision);
    expr = expr->operand();
  }
}

void setBuiltinCallPrecision(Expr* call, bool isEs) {
  const BuiltinFunction& row = *call->builtin;
  Precision operation = Precision::None;
  for (std::size_t i = 0; i < decidingArguments(call); ++i) {
    const Precision declared =
        isEs && i < row.signature.count ? row.signature.parameters[i].precision : Precision::None;
    operation = std::max({operation, call->operand(i)->precision, declared});
  }
  propagatePrecision(call, operation);
  call->operationPrecision = operation;

  const Form form = row.lowering.form;
  if (call->type == boolType()) return;
  if (form == Form::Texture || form == Form::ImageAccess) {
    call->precision = call->operand()->precision;
  } else if (row.lowering.takesImage() && !row.lowering.is(spv::Op::ImageQueryLod)) {
    call->precision = operation == Precision::None ? operation : Precision::High;
  } else if (row.signature.result.precision != Precision::None) {
    // An extension that states a precision does so for Vulkan too.
    call->precision = isEs || row.gate.desktop == kNever ? row.signature.result.precision : Precision::High;
  }
}

}  // namespace spry

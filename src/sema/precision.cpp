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
    Precision declared = i < row.signature.count ? row.signature.parameters[i].precision : Precision::None;
    if (!isEs && declared != Precision::High) declared = Precision::None;
    operation = std::max({operation, call->operand(i)->precision, declared});
  }
  // What is not computed from numbers, such as a ballot or a ray's distance, must not take its user's precision.
  const auto isNumber = [](const Expr* argument) { return carriesPrecision(argument->type); };
  if (operation == Precision::None && carriesPrecision(call->type) && std::ranges::none_of(call->operands(), isNumber))
    operation = row.signature.result.precision == Precision::None ? Precision::High : operation;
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
  // The instruction's one decoration covers its result too.
  const bool isHighByDefinition = row.signature.result.precision == Precision::High || row.lowering.takesImage();
  if (isHighByDefinition && call->precision == Precision::High) call->operationPrecision = Precision::High;
}

}  // namespace spry

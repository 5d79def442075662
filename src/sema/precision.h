// An operation has the highest precision among its operands. Operands without one, such as literals, take the
// precision of the operation that uses them.
#pragma once

#include <algorithm>

#include "tree/expr.h"

namespace spry {

/// Whether precision qualifiers mean anything for values of this type.
inline bool carriesPrecision(const Type* type) {
  constexpr ScalarSet kQualified{Scalar::Float, Scalar::Int, Scalar::Uint};
  const Type* base = type->innermost();
  return base->isNumeric() && kQualified.has(base->scalar);
}

/// Gives `expr` this precision if it has none, and so on down through its operands.
void propagatePrecision(Expr* expr, Precision precision);

/// Gives `expr` the highest precision among `operands`, and passes it on to those that have none.
[[gnu::always_inline]] inline void unifyPrecision(Expr* expr, std::span<Expr* const> operands) {
  if (!carriesPrecision(expr->type)) return;
  Precision highest = expr->precision;
  for (const Expr* operand : operands) highest = std::max(highest, operand->precision);
  expr->precision = highest;
  if (highest == Precision::None) return;
  for (Expr* operand : operands) {
    if (operand->precision == Precision::None) propagatePrecision(operand, highest);
  }
}

/// Sets the precisions of a call to a built-in. Those that its signature declares hold only in ESSL.
void setBuiltinCallPrecision(Expr* call, bool isEs);

}  // namespace spry

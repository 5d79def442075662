// Evaluates operations on constants. Each step is rounded to its own type, as on the device.
#pragma once

#include <span>

#include "tree/expr.h"

namespace spry {

/// Fills `out` with the value of `expr`, whose operands are all constants.
/// Returns false if the operation gives no constant.
bool fold(const Expr& expr, std::span<Value> out);

/// The part of `fold` for calls.
bool foldBuiltinCall(const Expr& call, std::span<Value> out);

/// One component of an arithmetic, bit or comparison operator.
Value foldComponent(Op op, Scalar scalar, Value left, Value right);

/// A scalar stands for each component of a vector or matrix.
inline Value componentOf(const Expr* constant, std::size_t i) {
  return constant->values[constant->type->isScalar() ? 0 : i];
}

}  // namespace spry

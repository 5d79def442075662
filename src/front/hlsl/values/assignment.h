// Writing to memory, and to the things that only look like memory.
//
// An expression that reads such a thing has a `Proxy`. To change it, or a part of it, is to read it into a variable,
// change that, and write it back.
#pragma once

#include "front/hlsl/values/steps.h"

namespace spry::hlsl {

/// `op` is the operator of `+=` and its kin, or `Assign`.
Expr* checkAssignment(Context& context, Op op, Expr* target, Expr* value, Subject at);
Expr* checkIncrement(Context& context, Op op, Expr* target, Subject at);

/// An assignment, `++x` and `--x` stand for their target. This makes the change a step, and returns the place.
Expr* placeAfterChange(Steps& steps, Expr* expr);

/// Reports memory that cannot be written, and notes a parameter that is.
bool requireWritable(Context& context, const Expr* target, Subject at);

/// Reads what the proxy stands for, in a way that can be assigned to.
Expr* readProxy(Context& context, const Proxy& proxy, Subject at);
/// The expression with a proxy that `expr` is, or is a part of; else null.
Expr* proxyRoot(Context& context, Expr* expr);

void noteResourceCopy(Context& context, const Type* type, Subject at);

}  // namespace spry::hlsl

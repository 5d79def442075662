// The types that take arguments, such as `coopmat<float, ...>` and `vector<int, 8>`, and the operators on them.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// A type among the arguments is a node of `Op::TypeName`.
const Type* checkParametricType(Context& context, Family family, std::span<Expr*> arguments, Subject at);

/// For a type with components.
Expr* constructParametric(Context& context, const Type* type, std::span<Expr*> arguments, Subject at);

/// The result of an operator where an operand is such a type, or null. May convert the operands.
const Type* parametricResult(Context& context, Op op, Expr*& left, Expr*& right);

Expr* parametricLength(Context& context, Expr* object, Subject at);

/// Extensions let an accumulator become an operand, or the other way round.
bool changesOnlyUse(const Context& context, const Type* from, const Type* to);

/// For a `coopmat`. A use that is a specialization constant may be any.
bool mayHaveUse(const Type* matrix, spv::CooperativeMatrixUse use);

}  // namespace spry::glsl

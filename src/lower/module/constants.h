#pragma once

#include "lower/module/context.h"

namespace spry::lower {

Id constantId(Context& context, const Type* type, const Value* values);

/// The value of an expression that is constant, or that is once the module is specialized.
inline Id formulaId(Context& context, const Expr* formula) { return context.recursion.formula(context, formula); }

/// A scalar or vector whose components are all `value`.
Id uniformConstant(Context& context, const Type* type, Value value);

/// A scalar that the application can override through `specId`.
Id specializationConstant(Context& context, Scalar scalar, Value initial, Word specId);

/// Whether the id is a constant that specialization cannot change.
bool isPlainConstant(const Context& context, Id id);

/// The words of a scalar literal.
WordList literalWords(Scalar scalar, Value value);

/// An OpString.
Id stringId(Context& context, Name text);

/// Whether a composite of these parts is to be written with just one of them.
bool shouldReplicate(Context& context, Id type, Words parts);
Id compositeConstant(Context& context, Id type, Words parts);

}  // namespace spry::lower

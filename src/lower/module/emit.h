// Single operations on values that have been lowered.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

/// The decorations that the result of an operation gets.
struct Marks {
  bool isRelaxed = false;
  bool isPrecise = false;
  bool isNonUniform = false;

  Marks precisionOnly() const { return {isRelaxed}; }
};

inline bool isRelaxed(Precision precision) { return precision == Precision::Low || precision == Precision::Medium; }

inline Marks marksOf(const Expr* expr) {
  return {isRelaxed(expr->precision), expr->has(Property::Precise), expr->has(Property::NonUniform)};
}

void markSlowly(Context& context, Id value, Marks marks);
inline Id mark(Context& context, Id value, Marks marks) {
  if (marks.isRelaxed || marks.isPrecise || marks.isNonUniform) markSlowly(context, value, marks);
  return value;
}

/// An instruction in the current function, or a specialization constant operation.
Id emit(Context& context, spv::Op op, Id type, Words operands, Marks marks = {});

/// As `emit`, for the few places that emit most instructions, and whose types are no narrower than 32 bits.
[[gnu::always_inline]] inline Id emitWide(Context& context, spv::Op op, Id type, Words operands, Marks marks) {
  return context.isSpecializing ? emit(context, op, type, operands, marks)
                                : mark(context, context.code->value(op, type, operands), marks);
}

Id emitGlsl(Context& context, spv::Glsl instruction, Id type, Words operands, Marks marks = {});

Id extract(Context& context, Id composite, Word position, Marks marks = {});
Id construct(Context& context, Id type, Words parts, Marks marks = {});
/// A vector of `size` copies, or the scalar itself for a size of 1.
Id splat(Context& context, Id scalar, Word size, Marks marks = {});

/// The same for a vector, wide vector or cooperative matrix.
Id splat(Context& context, Id scalar, const Type* shape, Marks marks = {});

/// Between numeric types of one shape.
Id convertScalars(Context& context, Id value, const Type* from, const Type* result, Marks marks = {});
inline Id convertScalars(Context& context, Id value, const Type* from, Scalar to, Marks marks = {}) {
  return convertScalars(context, value, from, from->withScalar(to), marks);
}

/// The same value as another SPIR-V form of its type: with another layout, or with integers for its bools.
Id relayout(Context& context, Id value, const Type* type, Id wanted);

/// Whether OpCopyLogical can do what `relayout` does.
bool canCopyLogically(const Context& context, const Type* type, Id from, Id to);

/// Reports a value with too many parts to be handled one by one.
void checkPiecewiseSize(Context& context, const Type* type);

}  // namespace spry::lower

#include "lower/code/constructors.h"

#include "lower/code/expressions.h"
#include "lower/module/constants.h"
#include "lower/module/emit.h"
#include "lower/module/types.h"
#include "lower/module/variables.h"
#include "spry/options.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;

Id componentOf(Context& context, Id value, const Type* type, Word column, Word row, Marks marks) {
  if (type->isScalar()) return value;
  if (!type->isMatrix()) return extract(context, value, type->isVector() ? row : column, marks);
  return emit(context, Instruction::CompositeExtract, typeId(context, numericType(type->scalar)), {value, column, row},
              marks);
}

// The first `count` components of the arguments.
WordList flatten(Context& context, const Expr* expr, const WordList& arguments, std::size_t count, Marks marks) {
  WordList components;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Type* type = expr->operand(i)->type;
    for (Word k = 0; k < type->scalarCount && components.size() < count; ++k) {
      components.push(componentOf(context, arguments[i], type, k / type->rows, k % type->rows, marks));
    }
  }
  return components;
}

Id shrinkMatrix(Context& context, const Type* type, Id source, const Type* sourceType, Marks marks) {
  WordList columns;
  for (Word i = 0; i < type->columns; ++i) {
    Id column = extract(context, source, i, marks);
    if (type->rows < sourceType->rows) {
      const std::array<Word, 5> operands{column, column, 0, 1, 2};
      column = emit(context, Instruction::VectorShuffle, typeId(context, type->part()),
                    Words(operands.data(), 2U + type->rows), marks);
    }
    columns.push(column);
  }
  return construct(context, typeId(context, type), columns, marks);
}

// From a scalar or another matrix, with the identity matrix for what those leave open.
WordList fillMatrix(Context& context, const Type* type, Id source, const Type* sourceType, Marks marks) {
  const Type* scalar = numericType(type->scalar);
  const Id diagonal = sourceType->isScalar() ? source : uniformConstant(context, scalar, Value::ofReal(1));
  const Id zero = uniformConstant(context, scalar, {});
  WordList components;
  for (Word column = 0; column < type->columns; ++column) {
    for (Word row = 0; row < type->rows; ++row) {
      const bool isGiven = sourceType->isMatrix() && column < sourceType->columns && row < sourceType->rows;
      components.push(isGiven         ? componentOf(context, source, sourceType, column, row, marks)
                      : column == row ? diagonal
                                      : zero);
    }
  }
  return components;
}

Id constructMatrix(Context& context, const Expr* expr, const WordList& arguments, Marks marks) {
  const Type* type = expr->type;
  const Type* first = expr->operand()->type;
  if (first->isMatrix() && first->columns >= type->columns && first->rows >= type->rows)
    return shrinkMatrix(context, type, arguments[0], first, marks);
  const bool fills = arguments.size() == 1 && !first->isVector();
  const WordList components = fills ? fillMatrix(context, type, arguments[0], first, marks)
                                    : flatten(context, expr, arguments, type->scalarCount, marks);
  WordList columns;
  for (std::size_t i = 0; i < type->columns; ++i) {
    columns.push(construct(context, typeId(context, type->part()),
                           Words(components.data() + i * type->rows, type->rows), marks));
  }
  return construct(context, typeId(context, type), columns, marks);
}

// Whether the shader has asked for replicated composites, and one variable gives every part of this one.
bool isReplication(const Context& context, const Expr* expr) {
  if (!context.language.pragmas.has(Pragma::UseReplicatedComposites) || expr->operandCount < 2 ||
      expr->operandCount != expr->type->partCount())
    return false;
  return std::all_of(expr->operands().begin(), expr->operands().end(), [&](const Expr* part) {
    return part->op == Op::Variable && part->variable == expr->operand()->variable && part->type == expr->type->part();
  });
}

bool isAddress(const Type* type) {
  return type->is(TypeKind::Reference) || type == handleType(Handle::AccelerationStructure);
}

Id convertAddress(Context& context, const Expr* expr) {
  const Type* from = expr->operand()->type;
  const Id value = valueOf(context, expr->operand());
  if (from == expr->type) return value;
  Instruction op = from->isScalar()         ? Instruction::ConvertUToPtr
                   : expr->type->isScalar() ? Instruction::ConvertPtrToU
                                            : Instruction::Bitcast;
  if (expr->type->isOpaque()) op = Instruction::ConvertUToAccelerationStructureKHR;
  return emit(context, op, typeId(context, expr->type), {value});
}

// A reference has no null constant, so it is made from the address 0.
Id zeroOf(Context& context, const Type* type) {
  const Id id = typeId(context, type);
  if (!type->has(Trait::Reference)) return context.module.constant(Instruction::ConstantNull, id);
  if (type->is(TypeKind::Reference))
    return emit(context, Instruction::Bitcast, id, {zeroOf(context, numericType(Scalar::Uint, 2))});
  if (type->specializedLength) context.diagnostics.fatal({context.location, ""}, Problem::SpecializedReferencesZeroed);
  checkPiecewiseSize(context, type);
  WordList parts;
  for (Word i = 0; i < type->partCount(); ++i)
    parts.push(type->isArray() && i > 0 ? parts[0] : zeroOf(context, type->part(i)));
  return construct(context, id, parts);
}

Id combineSampler(Context& context, const Expr* expr) {
  const Expr* texture = expr->operand();
  const Type* type = expr->type;
  // A texture that is first used for depth comparison is declared as a depth image, unless the front end decides that.
  if (type->image.isShadow && context.language.dialect.resources.inferDepthImages && texture->op == Op::Variable &&
      context.variables[texture->variable->index] == 0) {
    declareVariable(context, *texture->variable, imageTypeId(context, type->scalar, type->image));
  }
  const Id image = valueOf(context, texture);
  if (texture->type->image.kind == ImageKind::Combined) return image;
  const Id sampler = valueOf(context, expr->operand(1));
  const Id combined = typeId(context, type);
  if (context.module.opOf(combined) != Instruction::TypeSampledImage) return image;
  context.body.combinedParts = {image, sampler};
  return emit(context, Instruction::SampledImage, combined, {image, sampler},
              {false, false, expr->has(Property::NonUniform)});
}

}  // namespace

Id constructValue(Context& context, const Expr* expr) {
  const Type* type = expr->type;
  if (type->isImage()) return combineSampler(context, expr);
  if (expr->operandCount == 1 && (isAddress(type) || (isAddress(expr->operand()->type) && type->isNumeric())))
    return convertAddress(context, expr);
  if (isZeroInitializer(expr)) return zeroOf(context, type);
  const Marks marks = marksOf(expr).precisionOnly();
  if (isReplication(context, expr)) {
    const std::vector<Id> copies(expr->operandCount, plainValueOf(context, expr->operand()));
    return construct(context, typeId(context, type), copies, marks);
  }
  WordList arguments;
  for (const Expr* argument : expr->operands()) arguments.push(plainValueOf(context, argument));
  if (!type->isNumeric() && !type->hasComponents()) return construct(context, typeId(context, type), arguments, marks);
  const Type* first = expr->operand()->type;
  if (first == type) return arguments[0];
  if (first->isWideVector() && first->scalarCount == type->scalarCount && type->isWideVector() &&
      !context.isSpecializing)
    return emit(context, Instruction::Bitcast, typeId(context, type), arguments);
  if (type->isMatrix()) return constructMatrix(context, expr, arguments, marks);
  if (arguments.size() == 1 && first->isScalar()) return splat(context, arguments[0], type, marks);
  const WordList components =
      flatten(context, expr, arguments, type->scalarCount != 0 ? type->scalarCount : SIZE_MAX, marks);
  return type->isScalar() ? components[0] : construct(context, typeId(context, type), components, marks);
}

}  // namespace spry::lower

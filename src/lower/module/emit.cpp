#include "lower/module/emit.h"

#include "lower/module/constants.h"
#include "lower/module/narrow_types.h"
#include "lower/module/outline.h"
#include "lower/module/types.h"
#include "source/capacity.h"

namespace spry::lower {
namespace {

using spv::Op;

Id convertIntegers(Context& context, Id value, const Type* from, const Type* to, Marks marks) {
  if (bitsOf(from->scalar) != bitsOf(to->scalar)) {
    const Type* resized = to->withScalar(integerScalar(bitsOf(to->scalar), isSigned(from->scalar)));
    // Before 1.4 there is no unsigned conversion of specialization constants, so the sign's copies are masked off.
    const bool emulates = context.isSpecializing && !isSigned(from->scalar) && !context.atLeast(SpirvVersion::V1_4);
    const Op op = isSigned(from->scalar) || emulates ? Op::SConvert : Op::UConvert;
    value = emit(context, op, typeId(context, resized), {value}, resized == to ? marks : Marks{});
    if (emulates && bitsOf(from->scalar) < bitsOf(to->scalar)) {
      const Id mask = uniformConstant(context, resized, Value::wrapped(~0ULL, from->scalar));
      value = emit(context, Op::BitwiseAnd, typeId(context, resized), {value, mask});
    }
    if (resized == to) return value;
  }
  if (!context.isSpecializing) return emit(context, Op::Bitcast, typeId(context, to), {value}, marks);
  const Id zero = uniformConstant(context, to->withScalar(integerScalar(bitsOf(to->scalar), false)), {});
  return emit(context, Op::IAdd, typeId(context, to), {value, zero}, marks);
}

bool holdsBools(const Context& context, const Type* type, Id id) {
  if (!type->scalars.has(Scalar::Bool)) return false;
  if (type->isScalar()) return context.module.opOf(id) == Op::TypeBool;
  std::uint32_t position = 0;
  while (type->isStruct() && !type->part(position)->scalars.has(Scalar::Bool)) ++position;
  return holdsBools(context, type->part(position), context.module.partType(id, position));
}

// For a matrix that is an array of its columns or of its rows.
Id relayoutMatrix(Context& context, Id value, const Type* type, Id wanted) {
  spv::ModuleBuilder& module = context.module;
  const bool wantsRows = isArrayOfRows(context, wanted);
  const bool transposes = wantsRows != isArrayOfRows(context, module.typeOf(value));
  const Type* vector = numericType(type->scalar, wantsRows ? type->columns : type->rows);
  const Id scalar = module.partType(module.partType(module.typeOf(value)));
  WordList parts;
  for (Word i = 0; i < type->scalarCount / vector->rows; ++i) {
    WordList components;
    for (Word k = 0; transposes && k < vector->rows; ++k)
      components.push(emit(context, Op::CompositeExtract, scalar, {value, k, i}));
    const Id part = transposes ? construct(context, module.vectorType(scalar, vector->rows), components)
                               : extract(context, value, i);
    parts.push(relayout(context, part, vector, module.partType(wanted)));
  }
  return construct(context, wanted, parts);
}

[[gnu::noinline]] Id specialize(Context& context, Op op, Id type, Words operands) {
  WordList all{word(op)};
  all.append(operands);
  if (context.types.hasNarrow) requireNarrowArithmetic(context, Op::SpecConstantOp, type, operands);
  return context.module.addGlobal(Op::SpecConstantOp, type, all);
}

}  // namespace

void markSlowly(Context& context, Id value, Marks marks) {
  spv::ModuleBuilder& module = context.module;
  if (marks.isRelaxed) module.decorate(value, Decoration::RelaxedPrecision);
  if (marks.isPrecise && !module.isGlobal(value)) module.decorate(value, Decoration::NoContraction);
  if (marks.isNonUniform && !module.isGlobal(value)) {
    module.require(Capability::ShaderNonUniform);
    // With descriptor heaps, every access to a resource may differ between invocations.
    if (!context.language.wasRequested(Extension::EXT_descriptor_heap)) module.decorate(value, Decoration::NonUniform);
  }
}

Id emit(Context& context, spv::Op op, Id type, Words operands, Marks marks) {
  if (context.types.hasNarrow) {
    if (const Id picked = pickThroughWideVector(context, op, type, operands)) return mark(context, picked, marks);
    requireNarrowArithmetic(context, op, type, operands);
  }
  const Id value =
      context.isSpecializing ? specialize(context, op, type, operands) : context.code->value(op, type, operands);
  return mark(context, value, marks);
}

Id emitGlsl(Context& context, spv::Glsl instruction, Id type, Words operands, Marks marks) {
  WordList all{context.globals.glslSet, word(instruction)};
  all.append(operands);
  return emit(context, Op::ExtInst, type, all, marks);
}

Id extract(Context& context, Id composite, Word position, Marks marks) {
  const Id type = context.module.partType(context.module.typeOf(composite), position);
  return emit(context, Op::CompositeExtract, type, {composite, position}, marks);
}

Id construct(Context& context, Id type, Words parts, Marks marks) {
  const auto isPlain = [&](Id part) { return isPlainConstant(context, part); };
  if (context.isSpecializing && std::all_of(parts.begin(), parts.end(), isPlain))
    return compositeConstant(context, type, parts);
  const bool replicates = shouldReplicate(context, type, parts);
  if (replicates) parts = Words(parts.begin(), 1);
  if (!context.isSpecializing)
    return emit(context, replicates ? Op::CompositeConstructReplicateEXT : Op::CompositeConstruct, type, parts, marks);
  return mark(context,
              context.module.addGlobal(replicates ? Op::SpecConstantCompositeReplicateEXT : Op::SpecConstantComposite,
                                       type, parts),
              marks);
}

Id splat(Context& context, Id scalar, Word size, Marks marks) {
  if (size == 1) return scalar;
  const Id type = context.module.vectorType(context.module.typeOf(scalar), size);
  const std::array<Id, 4> copies{scalar, scalar, scalar, scalar};
  const Words parts(copies.data(), size);

  return construct(context, type, parts, marks);
}

Id splat(Context& context, Id scalar, const Type* shape, Marks marks) {
  if (!shape->hasComponents()) return splat(context, scalar, shape->rows, marks);
  const std::vector<Id> copies(std::max(shape->scalarCount, 1U), scalar);
  return construct(context, typeId(context, shape), copies, marks);
}

Id convertScalars(Context& context, Id value, const Type* from, const Type* result, Marks marks) {
  const Scalar source = from->scalar;
  const Scalar to = result->scalar;
  if (source == to) return value;
  const Id type = typeId(context, result);
  if (from->isMatrix()) {
    WordList columns;
    for (Word i = 0; i < from->columns; ++i)
      columns.push(convertScalars(context, extract(context, value, i), from->part(), to, marks));
    return construct(context, type, columns, marks);
  }
  // These floats convert only to and from other numbers, and some of them only to other floats.
  if ((source == Scalar::Bool && to > Scalar::Double) || (to == Scalar::Bool && source > Scalar::Double) ||
      (kMicroscalingFloats.has(source) && !isFloat(to))) {
    return convertScalars(context, convertScalars(context, value, from, Scalar::Float), from->withScalar(Scalar::Float),
                          to, marks);
  }
  // Without its arithmetic, a narrow number can only change its width.
  for (const Scalar narrow : {source, to}) {
    if (bitsOf(narrow) >= 32 || classOf(source) == classOf(to) || !isStorageOnly(context, narrow)) continue;
    const Type* wide = from->withScalar(widened(narrow));
    return convertScalars(context, convertScalars(context, value, from, wide), wide, result, marks);
  }
  if (source == Scalar::Bool) {
    const Id zero = uniformConstant(context, result, {});
    const Id one = uniformConstant(context, result, Value::ofBool(true).convert(source, to));
    return emit(context, Op::Select, type, {value, one, zero}, marks);
  }
  if (to == Scalar::Bool) {
    const Type* zero = isFloat(source) ? from : from->withScalar(integerScalar(bitsOf(source), false));
    return emit(context, isFloat(source) ? Op::FUnordNotEqual : Op::INotEqual, type,
                {value, uniformConstant(context, zero, {})}, marks);
  }
  if (!isFloat(source) && !isFloat(to)) return convertIntegers(context, value, from, result, marks);
  Op op = Op::FConvert;
  if (!isFloat(source)) op = isSigned(source) ? Op::ConvertSToF : Op::ConvertUToF;
  if (!isFloat(to)) op = isSigned(to) ? Op::ConvertFToS : Op::ConvertFToU;
  return emit(context, op, type, {value}, marks);
}

bool canCopyLogically(const Context& context, const Type* type, Id from, Id to) {
  const bool mayTranspose = !context.types.arraysOfRows.empty() && type->has(Trait::Matrix);
  return context.atLeast(SpirvVersion::V1_4) && !context.isSpecializing && !mayTranspose &&
         !context.types.hasSpreadVectors && holdsBools(context, type, from) == holdsBools(context, type, to);
}

void checkPiecewiseSize(Context& context, const Type* type) {
  if (type->scalarCount <= capacity::kValueScalars / 16) return;
  context.diagnostics.fatal({context.location, ""}, Problem::ValueSize, type, capacity::kValueScalars / 16);
}

Id relayout(Context& context, Id value, const Type* type, Id wanted) {
  const Id actual = context.module.typeOf(value);
  // Images that differ in format cannot be converted. Optimization leads each use back to the original.
  if (actual == wanted || type->isOpaque()) return value;
  const bool isSpread = type->isVector() && context.module.opOf(actual) == Op::TypeArray;
  if (!isSpread && (type->isScalarOrVector() || type->isWideVector())) {
    const bool isBool = holdsBools(context, type, actual);
    return convertScalars(context, value, isBool ? type : type->withScalar(Scalar::Uint),
                          isBool ? Scalar::Uint : Scalar::Bool);
  }
  if (canCopyLogically(context, type, actual, wanted)) return emit(context, Op::CopyLogical, wanted, {value});
  if (type->isMatrix()) return relayoutMatrix(context, value, type, wanted);
  checkPiecewiseSize(context, type);
  const auto byParts = [&](Words whole) {
    WordList parts;
    for (Word i = 0; i < type->partCount(); ++i)
      parts.push(relayout(context, extract(context, whole[0], i), type->part(i), context.module.partType(wanted, i)));
    return construct(context, wanted, parts);
  };
  return isWorthOutlining(context, type) ? outline(context, Op::CopyLogical, wanted, {value}, byParts)
                                         : byParts({value});
}

}  // namespace spry::lower

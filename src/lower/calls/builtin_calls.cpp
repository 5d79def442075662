#include "lower/calls/builtin_calls.h"

#include <utility>

#include "base/scoped.h"
#include "builtins/function.h"
#include "lower/calls/abort.h"
#include "lower/calls/atomics.h"
#include "lower/calls/bit_operations.h"
#include "lower/calls/images.h"
#include "lower/calls/operands.h"
#include "lower/code/expressions.h"
#include "lower/code/invert_y.h"
#include "lower/code/operators.h"
#include "lower/code/place.h"
#include "lower/code/statements.h"
#include "lower/module/builtin_variables.h"
#include "lower/module/constants.h"
#include "lower/module/narrow_types.h"
#include "lower/module/parametric_types.h"
#include "lower/module/requirements.h"
#include "lower/module/types.h"
#include "lower/module/variables.h"
#include "spry/options.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;

Word instructionOf(const Expr* call) {
  return call->builtin->lowering.codeFor(call->operandCount > 0 ? call->operand()->type->innermost()->scalar
                                                                : Scalar::Count);
}

Passing passingOf(const Expr* call, std::size_t i) {
  const Signature& signature = call->builtin->signature;
  return i < signature.count ? signature.parameters[i].passing : Passing::In;
}

Id pointerArgument(Context& context, const Expr* call, const Expr* argument) {
  const ScopedValue location(context.location, argument->location);
  Place place = placeOf(context, argument);
  // The element at which a matrix starts is an argument of its own, so it keeps its type.
  const bool isStart = call->builtin->lowering.form == Form::Cooperative && argument == call->operand(1) &&
                       argument->op == Op::Index && argument->operand()->type->isArray() &&
                       argument->operand(1)->isConstant() && !place.indices.empty();
  if (isStart) place.indices[place.indices.size() - 1] = valueOf(context, argument->operand(1));
  return pointerTo(context, place);
}

// As with a declared function, a wide vector comes out through a variable of the call's own.
Id stage(Context& context, Id value, std::string_view name) {
  const Id variable = temporary(context, context.module.typeOf(value), name);
  context.code->effect(Instruction::Store, {variable, value});
  return variable;
}

Id unstage(Context& context, Id variable, const Type* type) { return load(context, placeAt(context, variable, type)); }

// Values, and pointers for the parameters that take a variable.
WordList lowerArguments(Context& context, const Expr* call) {
  WordList arguments;
  for (std::size_t i = 0; i < call->operandCount; ++i) {
    const Expr* argument = call->operand(i);
    if (argument->type->isNumeric() && passingOf(call, i) == Passing::In)
      requireArithmetic(context, argument->type->scalar);
    arguments.push(passingOf(call, i) == Passing::In && !isInvocationObject(argument->type)
                       ? valueOf(context, argument)
                       : pointerArgument(context, call, argument));
  }
  for (std::size_t i = 0; i < call->operandCount && call->builtin->lowering.splats; ++i) {
    if (call->operand(i)->type->isScalar())
      arguments[i] = splat(context, arguments[i], call->type, callMarks(call).precisionOnly());
  }
  return arguments;
}

// The core has derivatives and interpolation only in 32 bits.
void requireHalfOperands(Context& context, const Type* type) {
  if (type->scalar == Scalar::Half) context.module.addExtension("SPV_AMD_gpu_shader_half_float");
}

spv::Glsl glslInstruction(const Context& context, const Expr* call) {
  using spv::Glsl;
  constexpr std::pair<Glsl, Glsl> kNanAware[] = {
      {Glsl::FMin, Glsl::NMin}, {Glsl::FMax, Glsl::NMax}, {Glsl::FClamp, Glsl::NClamp}};
  const auto instruction = static_cast<Glsl>(instructionOf(call));
  for (const auto& [plain, nanAware] : kNanAware) {
    if (instruction == plain && context.options.codegen.nanClamp) return nanAware;
  }
  return instruction;
}

Id callGlsl(Context& context, const Expr* call) {
  const WordList arguments = lowerArguments(context, call);
  return emitGlsl(context, glslInstruction(context, call), typeId(context, call->type), arguments, callMarks(call));
}

Id callExtended(Context& context, const Expr* call) {
  const std::string_view set = call->builtin->lowering.extension;
  const WordList arguments = lowerArguments(context, call);
  context.module.addExtension(set.starts_with("NonSemantic.") ? "SPV_KHR_non_semantic_info" : set);
  WordList operands{context.module.importSet(set), instructionOf(call)};
  operands.append(arguments);
  return emit(context, Instruction::ExtInst, typeId(context, call->type), operands, callMarks(call));
}

Id emitCore(Context& context, const Expr* call, const Type* type, const WordList& arguments) {
  const Lowering& how = call->builtin->lowering;
  const auto op = static_cast<Instruction>(instructionOf(call));
  if (how.capability == Capability::None) requireInstruction(context, op);
  if (op >= Instruction::GroupNonUniformElect && op <= Instruction::GroupNonUniformQuadSwap)
    context.module.require(Capability::GroupNonUniform);
  if (op == Instruction::GroupNonUniformQuadAllKHR || op == Instruction::GroupNonUniformQuadAnyKHR) {
    context.module.require(Capability::GroupNonUniform);
    context.module.require(Capability::GroupNonUniformVote);
  }
  if (op >= Instruction::DPdx && op <= Instruction::FwidthCoarse) requireHalfOperands(context, type);
  const Arrangement arranged = arrangeOperands(context, call, arguments);
  if (arranged.output) {
    const Id pointer = arguments[*arranged.output];
    const Type* outputType = call->operand(*arranged.output)->type;
    Id value = emit(context, op, typeId(context, outputType), arranged.operands);
    if (outputType->isWideVector()) value = unstage(context, stage(context, value, "tempArg"), outputType);
    store(context, placeAt(context, pointer, outputType), value);
  } else if (!type->isVoid()) {
    return emit(context, op, typeId(context, type), arranged.operands, callMarks(call));
  } else if (op == Instruction::EmitMeshTasksEXT) {
    terminateInCall(context, call, op, arranged.operands);
  } else {
    context.code->effect(op, arranged.operands);
  }
  return 0;
}

Id callCooperative(Context& context, const Expr* call) {
  const Lowering& how = call->builtin->lowering;
  const bool takesLayout =
      how.is(Instruction::CooperativeMatrixLoadKHR) || how.is(Instruction::CooperativeMatrixStoreKHR);
  const Expr* layout = takesLayout ? call->operands().back() : nullptr;
  if (layout && layout->isConstant() &&
      layout->values->bits >= word(spv::CooperativeMatrixLayout::RowBlockedInterleavedARM)) {
    context.module.require(Capability::CooperativeMatrixLayoutsARM);
  }
  // An instruction that is given an array, or a place in one, computes with its elements.
  for (const Expr* argument : call->operands()) {
    if (argument->type->innermost()->isNumeric()) requireArithmetic(context, argument->type->innermost()->scalar);
  }
  return emitCore(context, call, call->type, lowerArguments(context, call));
}

Id callPerComponent(Context& context, const Expr* call) {
  WordList arguments = lowerArguments(context, call);
  if (call->type->isScalar()) return emitCore(context, call, call->type, arguments);
  const Id whole = arguments[0];
  WordList results;
  for (Word i = 0; i < call->type->rows; ++i) {
    arguments[0] = extract(context, whole, i);
    results.push(emitCore(context, call, call->type->part(), arguments));
  }
  return construct(context, typeId(context, call->type), results);
}

Id callIntegerDot(Context& context, const Expr* call) {
  const Type* input = call->operand()->type;
  const bool isFourBytes = input->rows == 4 && bitsOf(input->scalar) == 8;
  context.module.require(input->isScalar() ? Capability::DotProductInput4x8BitPacked
                         : isFourBytes     ? Capability::DotProductInput4x8Bit
                                           : Capability::DotProductInputAll);
  return emitCore(context, call, call->type, lowerArguments(context, call));
}

Id callSaturatedConvert(Context& context, const Expr* call) {
  const Place target = resolved(context, placeOf(context, call->operand(0)));
  const Type* from = call->operand(1)->type;
  const Id given = valueOf(context, call->operand(1));
  const Id value = from->isFamily(Family::CoopMatrix) ? convertMatrix(context, given, from, target.type)
                                                      : convertScalars(context, given, from, target.type);
  context.module.decorate(value, Decoration::SaturatedToLargestFloat8NormalConversionEXT);
  store(context, target, value);
  return 0;
}

Id callTranspose(Context& context, const Expr* call) {
  const Place target = resolved(context, placeOf(context, call->operand(0)));
  const Id value = convertMatrix(context, valueOf(context, call->operand(1)), call->operand(1)->type, target.type);
  context.module.decorate(value, Decoration::CooperativeMatrixTransposeEXT);
  store(context, target, value);
  return 0;
}

// The instruction needs a pointer, so a swizzle is applied to its result instead.
Id callInterpolation(Context& context, const Expr* call) {
  requireHalfOperands(context, call->type);
  Place interpolant = placeOf(context, call->operand());
  const Swizzle swizzle =
      interpolant.swizzle.count > 1 && interpolant.component == 0 ? std::exchange(interpolant.swizzle, {}) : Swizzle{};
  WordList arguments{pointerTo(context, interpolant)};
  if (call->operandCount > 1) arguments.push(valueOf(context, call->operand(1)));
  const Id type = swizzle.count > 0 ? interpolant.reached : typeId(context, call->type);
  Place result = placeOfValue(
      context, emitGlsl(context, static_cast<spv::Glsl>(instructionOf(call)), type, arguments, callMarks(call)),
      call->type);
  result.swizzle = swizzle;
  result.marks = callMarks(call);
  return load(context, result);
}

Id splitWidePair(Context& context, const Expr* call, Id pair, std::span<const Place> outputs) {
  const Type* type = call->operand()->type;
  if (outputs.size() == 2) {
    const Id low = stage(context, extract(context, pair, 0), "tempArg");
    const Id high = stage(context, extract(context, pair, 1), "tempArg");
    storeOutput(context, outputs[0], unstage(context, high, type), type);
    storeOutput(context, outputs[1], unstage(context, low, type), type);
    return 0;
  }
  const Id output = stage(context, extract(context, pair, 1), "tempArg");
  const Id result = stage(context, extract(context, pair, 0, callMarks(call)), "tempReturn");
  storeOutput(context, outputs[0], unstage(context, output, type), type);
  return unstage(context, result, type);
}

// The first part is the result and the second goes to the `out` argument. With two of those, the parts are low and
// high.
Id callPair(Context& context, const Expr* call) {
  WordList arguments;
  std::vector<Place> outputs;
  for (std::size_t i = 0; i < call->operandCount; ++i) {
    if (passingOf(call, i) == Passing::In) arguments.push(valueOf(context, call->operand(i)));
    if (passingOf(call, i) == Passing::Out) outputs.push_back(resolved(context, placeOf(context, call->operand(i))));
  }
  const Lowering& how = call->builtin->lowering;
  const Type* first = call->operand()->type;
  const Scalar declared = call->builtin->signature.parameters[call->operandCount - 1].scalar;
  const Type* second = declared == TypePattern::kGeneric ? first : first->withScalar(declared);
  if (declared == Scalar::Int16) context.module.addExtension("SPV_AMD_gpu_shader_int16");
  const Id firstType = typeId(context, first);
  const Id pairType = resultPairType(context, firstType, typeId(context, second));
  const Id pair = how.form == Form::CorePair
                      ? emit(context, static_cast<Instruction>(instructionOf(call)), pairType, arguments)
                      : emitGlsl(context, static_cast<spv::Glsl>(instructionOf(call)), pairType, arguments);
  if (first->isWideVector() && second == first) return splitWidePair(context, call, pair, outputs);
  if (outputs.size() == 2) storeOutput(context, outputs[1], extract(context, pair, 0), first);
  storeOutput(context, outputs[0], extract(context, pair, 1), second);
  return outputs.size() == 2 ? 0 : extract(context, pair, 0, callMarks(call));
}

Id callSelect(Context& context, const Expr* call) {
  const WordList arguments = lowerArguments(context, call);
  return emit(context, Instruction::Select, typeId(context, call->type), {arguments[2], arguments[1], arguments[0]},
              callMarks(call));
}

Id callColumnProduct(Context& context, const Expr* call) {
  const WordList arguments = lowerArguments(context, call);
  return binaryOperation(context, Op::Multiply, call->type, {arguments[0], call->type}, {arguments[1], call->type},
                         callMarks(call));
}

// The dot product of two scalars. A bfloat16_t has no multiplication of its own.
Id callWidenedProduct(Context& context, const Expr* call) {
  WordList arguments = lowerArguments(context, call);
  for (std::size_t i = 0; i < 2; ++i) arguments[i] = convertScalars(context, arguments[i], call->type, Scalar::Float);
  const Id product = emit(context, Instruction::FMul, typeId(context, floatType()), arguments, callMarks(call));
  return convertScalars(context, product, floatType(), call->type->scalar);
}

Id callDiscardIf(Context& context, const Expr* call) {
  spv::Selection selection = context.code->beginIf(valueOf(context, call->operand()));
  lowerDiscard(context);
  context.code->endIf(selection);
  return 0;
}

}  // namespace

Marks callMarks(const Expr* call) {
  Marks marks = marksOf(call);
  const bool isSized =
      call->type->isNumeric() && bitsOf(call->type->scalar) != 32 && call->type->scalar != Scalar::Bool;
  if (call->operationPrecision != Precision::None && !isSized) marks.isRelaxed = isRelaxed(call->operationPrecision);
  return marks;
}

Id emitWithCapability(Context& context, spv::Op op, const Type* result, Words operands, Marks marks) {
  requireInstruction(context, op);
  if (!result->isVoid()) return emit(context, op, typeId(context, result), operands, marks);
  context.code->effect(op, operands);
  return 0;
}

void terminateInCall(Context& context, const Expr* call, spv::Op op, Words operands) {
  context.code->terminate(op, operands);
  // The rest of the expression still needs a block, though nothing reaches it.
  if (call != context.body.statementExpr) context.code->place(context.code->newLabel());
}

Id callBuiltin(Context& context, const Expr* call) {
  const Lowering& how = call->builtin->lowering;
  if (how.form == Form::Extended) return callExtended(context, call);
  require(context, how.capability, how.extension);
  if (how.form == Form::Emit) invertYOnEmit(context, static_cast<spv::Op>(how.codes[0]));
  if (isSizedBitOperation(call)) return callSizedBitOperation(context, call);
  if (how.is(Instruction::FMul) && call->type->scalar == Scalar::BFloat16) return callWidenedProduct(context, call);
  switch (how.form) {
    case Form::CorePair:
    case Form::GlslPair: return callPair(context, call);
    case Form::Select: return callSelect(context, call);
    case Form::ColumnProduct: return callColumnProduct(context, call);
    case Form::Glsl:
      return how.capability == Capability::InterpolationFunction ? callInterpolation(context, call)
                                                                 : callGlsl(context, call);
    case Form::PerComponent: return callPerComponent(context, call);
    case Form::WideBallot:
      return lowBitsOfMask(context,
                           emitCore(context, call, numericType(Scalar::Uint, 4), lowerArguments(context, call)));
    case Form::Cooperative: return callCooperative(context, call);
    case Form::IntegerDot: return callIntegerDot(context, call);
    case Form::SaturatedConvert: return callSaturatedConvert(context, call);
    case Form::DiscardIf: return callDiscardIf(context, call);
    case Form::Transpose: return callTranspose(context, call);
    case Form::Abort: return callAbort(context, call);
    case Form::Barrier: return callBarrier(context, call);
    case Form::Atomic:
    case Form::AtomicCounter: return callAtomic(context, call);
    case Form::Texture: return callTexture(context, call);
    case Form::ImageAccess: return callImageAccess(context, call);
    case Form::ImageAtomic: return callImageAtomic(context, call);
    case Form::ImageQuery: return callImageQuery(context, call);
    default: return emitCore(context, call, call->type, lowerArguments(context, call));
  }
}

}  // namespace spry::lower

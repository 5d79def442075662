#include "lower/module/parametric_types.h"

#include "lower/module/constants.h"
#include "lower/module/emit.h"
#include "lower/module/intrinsics.h"
#include "lower/module/narrow_types.h"
#include "lower/module/types.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;

// In the order of `Family`.
constexpr std::pair<Instruction, Capability> kFamilies[] = {
    {Instruction::TypeCooperativeMatrixKHR, Capability::CooperativeMatrixKHR},
    {Instruction::TypeCooperativeMatrixNV, Capability::CooperativeMatrixNV},
    {Instruction::TypeVectorIdEXT, Capability::CooperativeVectorNV},
    {Instruction::TypeVectorIdEXT, Capability::LongVectorEXT},
    {Instruction::TypeTensorARM, Capability::TensorsARM},
    {Instruction::TypeTensorLayoutNV, Capability::TensorAddressingNV},
    {Instruction::TypeTensorViewNV, Capability::TensorAddressingNV},
};

Id parameterId(Context& context, const Expr* parameter) {
  if (parameter->isConstant() && parameter->type->scalar != Scalar::Bool)
    return context.module.uintConstant(static_cast<Word>(parameter->values->bits));
  Id& known = context.types.specializedLengths[parameter];
  if (known == 0) known = formulaId(context, parameter);
  return known;
}

}  // namespace

Id parametricTypeId(Context& context, const Type* type) {
  if (type->family == Family::Spirv) return intrinsicTypeId(context, *type->spirv);
  spv::ModuleBuilder& module = context.module;
  const auto [op, capability] = kFamilies[ordinal(type->family)];
  module.require(capability);
  WordList operands;
  if (type->scalar != Scalar::Count) {
    operands.push(typeId(context, numericType(type->scalar)));
    requireArithmetic(context, type->scalar);
  }
  if (type->element) {
    operands.push(typeId(context, type->element));
  } else if (type->family == Family::CoopMatrix && type->scalar > Scalar::Double) {
    module.require(type->scalar == Scalar::BFloat16 ? Capability::BFloat16CooperativeMatrixKHR
                                                    : Capability::Float8CooperativeMatrixEXT);
  }
  if (type->family == Family::LongVector && type->scalarCount > 0)
    return module.type(Instruction::TypeVector, {operands[0], type->length});
  for (const Expr* parameter : type->parameters) operands.push(parameterId(context, parameter));
  return module.type(op, operands);
}

Id cooperativeLength(Context& context, const Type* matrix) {
  const Instruction op = matrix->family == Family::CoopMatrix ? Instruction::CooperativeMatrixLengthKHR
                                                              : Instruction::CooperativeMatrixLengthNV;
  const Id matrixType = typeId(context, matrix);
  const Id length = emit(context, op, typeId(context, uintType()), {matrixType});
  if (!context.isSpecializing) return convertScalars(context, length, uintType(), Scalar::Int);
  const Id zero = context.module.intConstant(0);
  return emit(context, Instruction::IAdd, typeId(context, intType()), {length, zero});
}

Id convertMatrix(Context& context, Id value, const Type* from, const Type* to) {
  const bool isPortable = context.language.wasRequested(Extension::EXT_cooperative_matrix_maintenance1);
  if (from->withScalar(to->scalar) != to)
    context.module.require(isPortable ? Capability::CooperativeMatrixConversionsEXT
                                      : Capability::CooperativeMatrixConversionsNV);
  if (from->scalar != to->scalar) return convertScalars(context, value, from, to);
  return emit(context, Instruction::CooperativeMatrixConvertNV, typeId(context, to), {value});
}

}  // namespace spry::lower

#include "front/glsl/extensions/cooperative_shapes.h"

#include "front/glsl/extensions/parametric_types.h"

namespace spry::glsl {
namespace {

using I = spv::Op;
using Use = spv::CooperativeMatrixUse;

// The parameters of a matrix type.
constexpr std::size_t kScope = 0, kRows = 1, kColumns = 2, kUse = 3;

bool differ(const Expr* a, const Expr* b) { return a->isConstant() && b->isConstant() && !isSameParameter(a, b); }

bool differ(const Expr* a, std::uint64_t b) { return a->isConstant() && a->values->bits != b; }

void checkProduct(Context& context, const Expr* call, Subject at) {
  const auto size = [&](std::size_t argument, std::size_t parameter) {
    return call->operand(argument)->type->parameters[parameter];
  };

  bool fits = !differ(size(0, kColumns), size(1, kRows)) && !differ(size(0, kRows), size(2, kRows)) &&
              !differ(size(1, kColumns), size(2, kColumns));
  for (std::size_t i = 0; i < 3; ++i) {
    const bool hasUse = call->operand(i)->type->parameters.size() > kUse && size(i, kUse)->isConstant();
    fits &= !differ(size(0, kScope), size(i, kScope)) && (!hasUse || size(i, kUse)->values->bits == i);
  }
  if (!fits) return context.report(at, Problem::MulAddShapes);
  for (std::size_t i = 0; i < 3 && call->operand(i)->type->parameters.size() > kUse; ++i) {
    if (size(i, kUse)->isConstant()) continue;
    context.invalid(Invalidity::Conditional, at, Problem::MatrixUseUntilSpecialized, i + 1);
  }
  constexpr std::uint64_t kAllFlags = 0x1F;
  if (call->operandCount > 3 && call->operand(3)->isConstant() && call->operand(3)->values->bits > kAllFlags)
    context.report(at, Problem::BadMatrixOperands);
}

void checkTranspose(Context& context, const Expr* call, Subject at) {
  const Type* to = call->operand(0)->type;
  const Type* from = call->operand(1)->type;
  const bool areSizesSwapped = !differ(from->parameters[kRows], to->parameters[kColumns]) &&
                               !differ(from->parameters[kColumns], to->parameters[kRows]) &&
                               !differ(from->parameters[kScope], to->parameters[kScope]);
  const bool makesOperand = mayHaveUse(to, Use::MatrixAKHR) || mayHaveUse(to, Use::MatrixBKHR);
  if (!areSizesSwapped || !mayHaveUse(from, Use::MatrixAccumulatorKHR) || !makesOperand || !from->hasComponents() ||
      !to->hasComponents())
    context.report(at, Problem::TransposeShapes);
}

void checkAccumulation(Context& context, const Expr* call, Subject at) {
  const Type* first = call->operand(0)->type;
  const Type* second =
      call->builtin->lowering.is(I::CooperativeVectorOuterProductAccumulateNV) ? call->operand(1)->type : first;
  if (first->scalar != second->scalar) {
    context.report(at, Problem::ComponentsDiffer, first, second);
  } else if (first->isVector() || second->isVector()) {
    context.require(with(Extension::EXT_long_vector), at, "on an ordinary vector, this");
  }
}

void checkReduction(Context& context, const Expr* call, Subject at) {
  constexpr std::uint64_t kByRow = 1, kByColumn = 2, kBySquare = 4;
  const Type* to = call->operand(0)->type;
  const Type* from = call->operand(1)->type;
  const std::uint64_t how = call->operand(2)->isConstant() ? call->operand(2)->values->bits : 0;
  if (how == 0 || how > kBySquare) return context.report(at, Problem::BadReduction);
  bool fits = to->scalar == from->scalar && !differ(to->parameters[kScope], from->parameters[kScope]) &&
              mayHaveUse(to, Use::MatrixAccumulatorKHR) && mayHaveUse(from, Use::MatrixAccumulatorKHR);
  for (const std::size_t axis : {kRows, kColumns}) {
    const Expr* size = to->parameters[axis];
    if (how == (axis == kRows ? kByRow : kByColumn)) fits &= !differ(size, from->parameters[axis]);
    if (how == kBySquare && size->isConstant()) fits &= !differ(from->parameters[axis], 2 * size->values->bits);
  }
  if (!fits) context.report(at, Problem::ReduceShapes);
}

void checkStride(Context& context, const Expr* call, Subject at) {
  using Layout = spv::CooperativeMatrixLayout;
  const Expr* stride = call->operand(3);
  const Expr* layout = call->operand(4);
  const bool isBlocked = layout->isConstant() && (layout->values->bits == ordinal(Layout::RowBlockedInterleavedARM) ||
                                                  layout->values->bits == ordinal(Layout::ColumnBlockedInterleavedARM));
  if (!isBlocked) return;
  if (!stride->isConstantOrSpecialized() || (differ(stride, 1) && differ(stride, 2) && differ(stride, 4)))
    return context.report(at, Problem::BadBlockedStride);
  const Type* matrix = call->operand()->type;
  if (!matrix->hasComponents()) return;
  // A block has four rows of 16 bytes, and the stride counts the blocks that are interleaved.
  std::array<std::uint64_t, 2> unit{4, 16 / bytesOf(matrix->scalar)};
  if (stride->isConstant())
    unit[layout->values->bits == ordinal(Layout::RowBlockedInterleavedARM) ? 1 : 0] *= stride->values->bits;
  const auto isUneven = [](const Expr* size, std::uint64_t step) {
    return size->isConstant() && size->values->bits % step != 0;
  };
  if (isUneven(matrix->parameters[kRows], unit[0]) || isUneven(matrix->parameters[kColumns], unit[1])) {
    context.invalid(Invalidity::ForSpirv, at, Problem::BlockedLayoutShape, unit[0], unit[1]);
  }
}

void checkVectorProduct(Context& context, const Expr* call, Subject at) {
  constexpr ScalarSet kResults{Scalar::Int, Scalar::Uint, Scalar::Half, Scalar::Float};
  constexpr std::uint64_t kSignedPacked = 1000491000, kUnsignedPacked = 1000491001;
  const Type* result = call->operand(0)->type;
  const Type* input = call->operand(1)->type;
  const Expr* meaning = call->operand(2);
  const Expr* m = call->operand(call->operandCount - 5);
  const Expr* k = call->operand(call->operandCount - 4);
  const bool mayBePacked = !differ(meaning, kSignedPacked) || !differ(meaning, kUnsignedPacked);
  if (!kResults.has(result->scalar)) context.report(at, Problem::VectorResultComponents);
  if ((result->scalarCount != 0 && differ(m, result->scalarCount)) ||
      (input->scalarCount != 0 && !mayBePacked && differ(k, input->scalarCount)))
    context.report(at, Problem::MatrixVectorShapes);
}

// What GL_QCOM_cooperative_matrix_conversion can have in an array or an accumulator.
bool isWordOrHalf(const Type* type) {
  return type->isScalar() && ScalarSet{Scalar::Int, Scalar::Uint, Scalar::Half, Scalar::Float}.has(type->scalar);
}

std::uint64_t bitsIn(const Type* array) { return std::uint64_t{array->length} * bitsOf(array->element->scalar); }

void checkArrayCopy(Context& context, const Expr* call, Subject at) {
  const Type* from = call->operand(0)->type;
  const Type* to = call->operands().back()->type;
  if (!isWordOrHalf(from->element) || !isWordOrHalf(to->element))
    return context.report(at, Problem::ArrayElementsNotNumbers);
  if (!call->builtin->lowering.is(I::BitCastArrayQCOM)) {
    if (from->element != to->element) context.report(at, Problem::ArrayElementsDiffer);
  } else if (!from->specializedLength && !to->specializedLength && bitsIn(from) != bitsIn(to)) {
    context.report(at, Problem::ByteCountsDiffer, from, to);
  }
}

// Each invocation's array is one row of the matrix, or for use B one column.
void checkRowArray(Context& context, const Expr* call, Subject at) {
  constexpr ScalarSet kOperands{Scalar::Int8, Scalar::Uint8, Scalar::Half, Scalar::Float};
  constexpr std::uint64_t kOperandBits = 256;
  const std::size_t position = call->operand(0)->type->isArray() ? 0 : 1;
  const Type* array = call->operand(position)->type;
  const Type* matrix = call->operand(1 - position)->type;
  bool fits = matrix->hasComponents() && !differ(matrix->parameters[kScope], ordinal(spv::Scope::Subgroup)) &&
              (array->element == uintType() || array->element == matrix->part());
  if (fits && matrix->parameters[kUse]->isConstant()) {
    const bool isAccumulator = mayHaveUse(matrix, Use::MatrixAccumulatorKHR);
    const Expr* length = matrix->parameters[mayHaveUse(matrix, Use::MatrixBKHR) ? kRows : kColumns];
    const std::uint64_t bits = bitsOf(matrix->scalar);
    fits = isAccumulator ? isWordOrHalf(matrix->part())
                         : kOperands.has(matrix->scalar) && !differ(length, kOperandBits / bits);
    fits &= array->specializedLength || !differ(length, bitsIn(array) / bits);
  }
  if (!fits) context.report(at, Problem::MatrixRowShape);
}

constexpr std::pair<I, void (*)(Context&, const Expr*, Subject)> kRules[] = {
    {I::CooperativeMatrixLoadKHR, checkStride},
    {I::CooperativeMatrixStoreKHR, checkStride},
    {I::CooperativeMatrixMulAddKHR, checkProduct},
    {I::CooperativeMatrixMulAddNV, checkProduct},
    {I::CooperativeMatrixTransposeNV, checkTranspose},
    {I::CooperativeMatrixConvertNV, checkTranspose},
    {I::CooperativeMatrixReduceNV, checkReduction},
    {I::CooperativeVectorMatrixMulNV, checkVectorProduct},
    {I::CooperativeVectorMatrixMulAddNV, checkVectorProduct},
    {I::CooperativeVectorOuterProductAccumulateNV, checkAccumulation},
    {I::CooperativeVectorReduceSumAccumulateNV, checkAccumulation},
    {I::BitCastArrayQCOM, checkArrayCopy},
    {I::ExtractSubArrayQCOM, checkArrayCopy},
    {I::CompositeConstructCoopMatQCOM, checkRowArray},
    {I::CompositeExtractCoopMatQCOM, checkRowArray},
};

}  // namespace

void checkCooperativeShapes(Context& context, const Expr* call, Subject at) {
  for (const auto& [op, check] : kRules) {
    if (call->builtin->lowering.is(op)) check(context, call, at);
  }
}

}  // namespace spry::glsl

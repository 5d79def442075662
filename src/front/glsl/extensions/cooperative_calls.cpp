#include "front/glsl/extensions/cooperative_calls.h"

#include <algorithm>

#include "front/glsl/conversions.h"
#include "front/glsl/extensions/cooperative_callbacks.h"
#include "front/glsl/extensions/cooperative_shapes.h"
#include "front/glsl/extensions/parametric_types.h"
#include "front/glsl/rules/write_rules.h"

namespace spry::glsl {
namespace {

using I = spv::Op;

// One letter for each argument; the last also stands for any further ones.
//   m n  cooperative matrix, KHR or NV    c  cooperative vector    v  any vector
//   t    tensor    l  tensor layout    w  tensor view
//   b    array of numbers in a buffer or shared, followed by an offset in bytes
//   e    the same, followed by the index of an element    E  as e, with elements of any type
//   a    array    f  function    s  sampler    u  unsigned integer    x  tensor view or function    .  anything
struct Expectation {
  I op;
  std::string_view arguments;
};

constexpr Expectation kExpectations[] = {
    {I::CooperativeMatrixLoadKHR, "me."},
    {I::CooperativeMatrixStoreKHR, "me."},
    {I::CooperativeMatrixMulAddKHR, "mmm."},
    {I::CooperativeMatrixLoadNV, "ne."},
    {I::CooperativeMatrixStoreNV, "ne."},
    {I::CooperativeMatrixMulAddNV, "nnn"},
    {I::CooperativeMatrixLoadTensorNV, "mE.lx"},
    {I::CooperativeMatrixStoreTensorNV, "mE.lw"},
    {I::CooperativeMatrixReduceNV, "mm.f"},
    {I::CooperativeMatrixPerElementOpNV, "mmf."},
    {I::CooperativeMatrixTransposeNV, "mm"},
    {I::CooperativeMatrixConvertNV, "mm"},
    {I::CooperativeMatrixGetCoordinateEXT, "m."},
    {I::TensorLayoutSetBlockSizeNV, "lu"},
    {I::TensorLayoutSetDimensionNV, "lu"},
    {I::TensorLayoutSetStrideNV, "lu"},
    {I::TensorLayoutSliceNV, "lu"},
    {I::TensorLayoutSetClampValueNV, "lu"},
    {I::TensorViewSetDimensionNV, "wu"},
    {I::TensorViewSetStrideNV, "wu"},
    {I::TensorViewSetClipNV, "wu"},
    {I::CooperativeVectorLoadNV, "cb."},
    {I::CooperativeVectorStoreNV, "cb."},
    {I::CooperativeVectorMatrixMulNV, "cc.b."},
    {I::CooperativeVectorMatrixMulAddNV, "cc.b..b."},
    {I::CooperativeVectorOuterProductAccumulateNV, "vvb."},
    {I::CooperativeVectorReduceSumAccumulateNV, "vb."},
    {I::TensorReadARM, "ta."},
    {I::TensorWriteARM, "ta."},
    {I::TensorQuerySizeARM, "t."},
    {I::BitCastArrayQCOM, "aa"},
    {I::ExtractSubArrayQCOM, "a.a"},
    {I::CompositeConstructCoopMatQCOM, "am"},
    {I::CompositeExtractCoopMatQCOM, "ma"},
    {I::ImageSampleWeightedQCOM, "s.s"},
    {I::ImageBoxFilterQCOM, "s."},
    {I::ImageBlockMatchSADQCOM, "s.s."},
    {I::ImageBlockMatchSSDQCOM, "s.s."},
    {I::ImageBlockMatchWindowSADQCOM, "s.s."},
    {I::ImageBlockMatchWindowSSDQCOM, "s.s."},
    {I::ImageBlockMatchGatherSADQCOM, "s.s."},
    {I::ImageBlockMatchGatherSSDQCOM, "s.s."},
};

// What the argument should have been, or null if it is fine.
const char* mismatch(char letter, const Expr* argument) {
  const Type* type = argument->type;
  const bool isFunction = argument->op == Op::FunctionName;
  const Storage storage = storageOf(argument);
  switch (letter) {
    case 'm': return type->isFamily(Family::CoopMatrix) ? nullptr : "a coopmat";
    case 'n': return type->isFamily(Family::CoopMatrixNV) ? nullptr : "an NV cooperative matrix";
    case 'c': return type->isFamily(Family::CoopVector) ? nullptr : "a cooperative vector";
    case 'v': return type->isWideVector() || type->isVector() ? nullptr : "a vector";
    case 't': return type->isFamily(Family::Tensor) ? nullptr : "a tensor";
    case 'l': return type->isFamily(Family::TensorLayout) ? nullptr : "a tensor layout";
    case 'w': return type->isFamily(Family::TensorView) ? nullptr : "a tensor view";
    case 'x': return type->isFamily(Family::TensorView) || isFunction ? nullptr : "a tensor view or a function";
    case 'b':
    case 'e':
      if (type->isArray() && (!type->element->isScalarOrVector() || type->element->scalar == Scalar::Bool))
        return "an array of scalars or vectors";
      [[fallthrough]];
    case 'E':
      return type->isArray() && (storage == Storage::Buffer || storage == Storage::Shared)
                 ? nullptr
                 : "an array in a buffer or in shared memory";
    case 'a': return type->isArray() && !type->isUnsizedArray() ? nullptr : "an array";
    case 'f': return isFunction ? nullptr : "the name of a function";
    case 's': return type->isImage() && type->image.kind == ImageKind::Combined ? nullptr : "a sampler";
    case 'u': return type == uintType() ? nullptr : "an integer";
    default: return nullptr;
  }
}

Expr* convertOffset(Context& context, Expr* offset, Subject at) {
  if (Expr* narrow = tryConvert(context, offset, uintType())) return narrow;
  Expr* wide = tryConvert(context, offset, numericType(Scalar::Uint64));
  if (!wide) return context.fail(at, Problem::OffsetNotInteger, offset->type);
  context.require(with(Extension::EXT_shader_64bit_indexing), at, "a 64-bit offset");
  return wide;
}

bool checkArguments(Context& context, Expr* call, std::string_view letters, Subject at) {
  const std::span<Expr*> arguments = call->operands();
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const char letter = letters[std::min(i, letters.size() - 1)];
    if (letter == 'u' && arguments[i]->type->isIntegerScalar())
      arguments[i] = context.build.convert(arguments[i], Scalar::Uint);
    if (const char* expected = mismatch(letter, arguments[i])) {
      context.report(at, Problem::ArgumentType, i + 1, expected, arguments[i]->type);
      return false;
    }
    if (letter != 'E' && letter != 'e' && letter != 'b') continue;
    arguments[i + 1] = convertOffset(context, arguments[i + 1], at);
    if (arguments[i + 1]->isError()) return false;
    if (letter == 'b') continue;
    // The instruction takes a pointer to the element.
    arguments[i] = context.build.index(arguments[i], arguments[i + 1], at.location);
    arguments[i + 1] = context.build.zero(uintType(), at.location);
  }
  return true;
}

void checkTensorAccess(Context& context, const Expr* call, Subject at) {
  const Expr* tensor = call->operand();
  const Lowering& how = call->builtin->lowering;
  const std::uint32_t rank = tensor->type->length;
  if (how.is(I::TensorQuerySizeARM)) {
    if (call->operand(1)->isConstant() && call->operand(1)->values->bits >= rank)
      context.report(at, Problem::TensorDimensionOutOfRange, rank);
    return;
  }
  const bool reads = how.is(I::TensorReadARM);
  const Type* coordinates = call->operand(1)->type;
  const Type* data = call->operand(2)->type;
  if (accessFlags(tensor).has(reads ? Flag::WriteOnly : Flag::ReadOnly))
    context.report(at, reads ? Problem::ReadsWriteOnlyTensor : Problem::WritesReadOnlyTensor);
  if (coordinates->length != rank || coordinates->element != uintType())
    context.report(at, Problem::TensorCoordinates, rank);
  if ((data->isArray() ? data->element : data) != numericType(tensor->type->scalar)) {
    context.report(at, Problem::TensorData, numericType(tensor->type->scalar));
  }
  constexpr std::uint64_t kOutOfBoundsValue = 2;
  constexpr std::uint64_t kAllFlags = 3;
  if (call->operandCount > 3 && (!call->operand(3)->isConstant() || call->operand(3)->values->bits > kAllFlags))
    return context.report(at, Problem::BadTensorOperands);
  const bool wantsValue = call->operandCount > 3 && (call->operand(3)->values->bits & kOutOfBoundsValue) != 0;
  const bool hasValue = call->operandCount == 5 && call->operand(4)->type == numericType(tensor->type->scalar) &&
                        call->operand(4)->isConstantOrSpecialized() && reads;
  if (wantsValue ? !hasValue : call->operandCount > 4) {
    context.report(at, Problem::TensorOutOfBoundsValue);
  }
}

// After the tensor layout come a view and up to two decoding functions, each if wanted.
bool checkTensorAddressing(Context& context, const Expr* call, Subject at) {
  const auto isView = [](const Expr* argument) { return argument->op != Op::FunctionName; };
  std::span<Expr* const> rest = call->operands().subspan(4);
  if (!rest.empty() && isView(rest.front())) rest = rest.subspan(1);
  if (rest.size() <= 2 && std::ranges::none_of(rest, isView)) return true;
  context.report(at, Problem::TensorAddressingArguments);
  return false;
}

std::size_t expectedSizes(const Expr* call) {
  const Lowering& how = call->builtin->lowering;
  const std::size_t dimensions = call->operand()->type->length;
  if (how.is(I::TensorLayoutSetClampValueNV)) return 1;
  return how.is(I::TensorViewSetClipNV) ? 4 : how.is(I::TensorLayoutSliceNV) ? 2 * dimensions : dimensions;
}

}  // namespace

void checkCooperativeCall(Context& context, Expr* call, Subject at) {
  const Lowering& how = call->builtin->lowering;
  if (how.is(I::CreateTensorLayoutNV) || how.is(I::CreateTensorViewNV)) {
    call->type = checkParametricType(context, how.is(I::CreateTensorViewNV) ? Family::TensorView : Family::TensorLayout,
                                     call->operands(), at);
    return;
  }
  const Expectation& expected = *std::find_if(std::begin(kExpectations), std::end(kExpectations),
                                              [&](const Expectation& row) { return how.is(row.op); });
  const bool hasTensorLayout = how.is(I::CooperativeMatrixLoadTensorNV) || how.is(I::CooperativeMatrixStoreTensorNV);
  if (!checkArguments(context, call, expected.arguments, at) ||
      (hasTensorLayout && !checkTensorAddressing(context, call, at))) {
    call->type = errorType();
    return;
  }
  checkCooperativeShapes(context, call, at);
  if (how.is(I::CooperativeMatrixMulAddKHR) || how.is(I::CooperativeMatrixMulAddNV)) {
    call->type = call->operand(2)->type;
  } else if (expected.arguments.find_first_of("fx") != std::string_view::npos) {
    checkCallbacks(context, call, at);
  } else if (expected.arguments.front() == 't') {
    checkTensorAccess(context, call, at);
  } else if (expected.arguments.back() == 'u' && call->operandCount != expectedSizes(call) + 1) {
    context.report(at, Problem::TensorLayoutNumbers, expectedSizes(call));
  } else if (how.is(I::CooperativeMatrixStoreKHR) || how.is(I::CooperativeMatrixStoreNV) ||
             how.is(I::CooperativeMatrixStoreTensorNV) || how.is(I::CooperativeVectorStoreNV)) {
    checkWritable(context, call->operand(1), at);
  }
}

}  // namespace spry::glsl

// The built-in functions on cooperative matrices and vectors, on tensors, and on blocks of texels. A signature cannot
// name those types, so it says `any`, and glsl/cooperative_calls.cpp checks the rest.
#include "builtins/function_tables.h"

namespace spry {
namespace {

using enum Operand::Kind;
using enum Extension;
using spv::Capability;
using spv::Op;

constexpr Gate kMatrix = with(KHR_cooperative_matrix);
constexpr Gate kMatrixNV = with(NV_cooperative_matrix);
constexpr Gate kMatrix2 = with(NV_cooperative_matrix2);
constexpr Gate kMaintenance1 = with(EXT_cooperative_matrix_maintenance1);
constexpr const char* kMaintenance1Name = "SPV_EXT_cooperative_matrix_maintenance1";
constexpr Gate kVector = with(NV_cooperative_vector);
constexpr Gate kTensors = with(ARM_tensors);
constexpr Gate kConversion = with(QCOM_cooperative_matrix_conversion);
constexpr Gate kFilters = with(QCOM_image_processing);
constexpr Gate kFilters2 = with(QCOM_image_processing2);

constexpr Lowering compute(Op op, OperandList operands = kAllArguments) {
  return lowering(Form::Cooperative, op).taking(operands);
}
constexpr Lowering act(Op op, OperandList operands = kAllArguments) { return compute(op, operands).withEffects(); }

constexpr BuiltinFunction kRows[] = {
    {"void coopMatLoad(out any, ref any, any, uint, const int)", kMatrix,
     act(Op::CooperativeMatrixLoadKHR, {{Result, 0}, 1, 4, 3, {ReadAccess, 1}})},
    {"void coopMatStore(any, ref any, any, uint, const int)", kMatrix,
     act(Op::CooperativeMatrixStoreKHR, {1, 0, 4, 3, {WriteAccess, 1}})},
    {"any coopMatMulAdd(any, any, any)", kMatrix, compute(Op::CooperativeMatrixMulAddKHR, {0, 1, 2, Signedness})},
    {"any coopMatMulAdd(any, any, any, const int)", kMatrix,
     compute(Op::CooperativeMatrixMulAddKHR, {0, 1, 2, Signedness})},
    {"void coopMatLoadNV(out any, ref any, uint, uint, const bool)", kMatrixNV,
     act(Op::CooperativeMatrixLoadNV, {{Result, 0}, 1, 3, 4, {ReadAccess, 1}})},
    {"void coopMatStoreNV(any, ref any, uint, uint, const bool)", kMatrixNV,
     act(Op::CooperativeMatrixStoreNV, {1, 0, 3, 4, {WriteAccess, 1}})},
    {"any coopMatMulAddNV(any, any, any)", kMatrixNV, compute(Op::CooperativeMatrixMulAddNV)},

    {"void coopMatLoadTensorNV(inout any, ref any, uint, any, ...)", kMatrix2,
     act(Op::CooperativeMatrixLoadTensorNV, {{Result, 0}, 1, {Loaded, 0}, 3, {ReadAccess, 1}, {TensorAddressing, 4}})},
    {"void coopMatStoreTensorNV(any, ref any, uint, any, ...)", kMatrix2,
     act(Op::CooperativeMatrixStoreTensorNV, {1, 0, 3, {WriteAccess, 1}, {TensorAddressing, 4}})},
    {"void coopMatReduceNV(out any, any, const int, any)", kMatrix2,
     act(Op::CooperativeMatrixReduceNV, {{Result, 0}, 1, {Literal, 2}, 3})},
    {"void coopMatPerElementNV(out any, any, any, ...)", kMatrix2,
     act(Op::CooperativeMatrixPerElementOpNV, {{Result, 0}, OtherArguments})},
    {"void coopMatTransposeNV(out any, any)", kMatrix2, act(Op::CooperativeMatrixTransposeNV, {{Result, 0}, 1})},
    {"void coopMatReduceEXT(out any, any, const int, any)", kMaintenance1,
     act(Op::CooperativeMatrixReduceNV, {{Result, 0}, 1, {Literal, 2}, 3})
         .needs(Capability::CooperativeMatrixReductionsNV, kMaintenance1Name)},
    {"void coopMatPerElementEXT(out any, any, any, ...)", kMaintenance1,
     act(Op::CooperativeMatrixPerElementOpNV, {{Result, 0}, OtherArguments})
         .needs(Capability::CooperativeMatrixPerElementOperationsNV, kMaintenance1Name)},
    {"void coopMatTransposeEXT(out any, any)", kMaintenance1,
     lowering(Form::Transpose, Op::CooperativeMatrixConvertNV)},
    {"uint2 coopMatGetCoordinateEXT(any, uint)", kMaintenance1,
     compute(Op::CooperativeMatrixGetCoordinateEXT).needs(Capability::CooperativeMatrixGetCoordinateEXT)},
    {"any createTensorLayoutNV(...)", kMatrix2, compute(Op::CreateTensorLayoutNV, {})},
    {"any createTensorViewNV(...)", kMatrix2, compute(Op::CreateTensorViewNV, {})},
    {"any setTensorLayoutBlockSizeNV(any, ...)", kMatrix2, compute(Op::TensorLayoutSetBlockSizeNV)},
    {"any setTensorLayoutDimensionNV(any, ...)", kMatrix2, compute(Op::TensorLayoutSetDimensionNV)},
    {"any setTensorLayoutStrideNV(any, ...)", kMatrix2, compute(Op::TensorLayoutSetStrideNV)},
    {"any sliceTensorLayoutNV(any, ...)", kMatrix2, compute(Op::TensorLayoutSliceNV)},
    {"any setTensorLayoutClampValueNV(any, ...)", kMatrix2, compute(Op::TensorLayoutSetClampValueNV)},
    {"any setTensorViewDimensionsNV(any, ...)", kMatrix2, compute(Op::TensorViewSetDimensionNV)},
    {"any setTensorViewStrideNV(any, ...)", kMatrix2, compute(Op::TensorViewSetStrideNV)},
    {"any setTensorViewClipNV(any, ...)", kMatrix2, compute(Op::TensorViewSetClipNV)},

    {"void coopVecLoadNV(out any, ref any, any)", kVector,
     act(Op::CooperativeVectorLoadNV, {{Result, 0}, 1, 2, {ReadAccess, 1}})},
    {"void coopVecStoreNV(any, ref any, any)", kVector, act(Op::CooperativeVectorStoreNV, {1, 2, 0, {WriteAccess, 1}})},
    {"void coopVecMatMulNV(out any, any, const int, ref any, any, const int, const uint, const uint, const int, const "
     "bool, uint)",
     kVector, act(Op::CooperativeVectorMatrixMulNV, {{Result, 0}, OtherArguments, Signedness})},
    {"void coopVecMatMulAddNV(out any, any, const int, ref any, any, const int, ref any, any, const int, const uint, "
     "const uint, const int, const bool, uint)",
     kVector, act(Op::CooperativeVectorMatrixMulAddNV, {{Result, 0}, OtherArguments, Signedness})},
    {"void coopVecOuterProductAccumulateNV(any, any, ref any, any, uint, const int, const int)", kVector,
     act(Op::CooperativeVectorOuterProductAccumulateNV, {2, 3, 0, 1, 5, 6, 4})},
    {"void coopVecReduceSumAccumulateNV(any, ref any, any)", kVector,
     act(Op::CooperativeVectorReduceSumAccumulateNV, {1, 2, 0})},

    {"void tensorReadARM(any, any, out any)", kTensors, act(Op::TensorReadARM, {0, 1, {Result, 2}})},
    {"void tensorWriteARM(any, any, any)", kTensors, act(Op::TensorWriteARM, {0, 1, 2})},
    {"void tensorReadARM(any, any, out any, const uint, ...)", kTensors,
     act(Op::TensorReadARM, {0, 1, {Result, 2}, {Literal, 3}, OtherArguments})},
    {"void tensorWriteARM(any, any, any, const uint, ...)", kTensors,
     act(Op::TensorWriteARM, {0, 1, 2, {Literal, 3}, OtherArguments})},
    {"uint tensorSizeARM(any, const uint)", kTensors, compute(Op::TensorQuerySizeARM)},

    {"void bitcastQCOM(any, out any)", kConversion, act(Op::BitCastArrayQCOM, {0, {Result, 1}})},
    {"void extractSubArrayQCOM(any, uint, out any)", kConversion, act(Op::ExtractSubArrayQCOM, {0, 1, {Result, 2}})},
    {"void vectorToCoopmatQCOM(any, out any)", kConversion, act(Op::CompositeConstructCoopMatQCOM, {0, {Result, 1}})},
    {"void coopmatToVectorQCOM(any, out any)", kConversion, act(Op::CompositeExtractCoopMatQCOM, {0, {Result, 1}})},

    {"float4 textureWeightedQCOM(any, float2, any)", kFilters,
     compute(Op::ImageSampleWeightedQCOM, {0, 1, {Weights, 2}})},
    {"float4 textureBoxFilterQCOM(any, float2, float2)", kFilters, compute(Op::ImageBoxFilterQCOM)},
    {"float4 textureBlockMatchSADQCOM(any, uint2, any, uint2, uint2)", kFilters,
     compute(Op::ImageBlockMatchSADQCOM, {{MatchedBlocks, 0}, 1, {MatchedBlocks, 2}, 3, 4})},
    {"float4 textureBlockMatchSSDQCOM(any, uint2, any, uint2, uint2)", kFilters,
     compute(Op::ImageBlockMatchSSDQCOM, {{MatchedBlocks, 0}, 1, {MatchedBlocks, 2}, 3, 4})},
    {"float4 textureBlockMatchWindowSADQCOM(any, uint2, any, uint2, uint2)", kFilters2,
     compute(Op::ImageBlockMatchWindowSADQCOM, {{MatchedWindows, 0}, 1, {MatchedWindows, 2}, 3, 4})},
    {"float4 textureBlockMatchWindowSSDQCOM(any, uint2, any, uint2, uint2)", kFilters2,
     compute(Op::ImageBlockMatchWindowSSDQCOM, {{MatchedWindows, 0}, 1, {MatchedWindows, 2}, 3, 4})},
    {"float4 textureBlockMatchGatherSADQCOM(any, uint2, any, uint2, uint2)", kFilters2,
     compute(Op::ImageBlockMatchGatherSADQCOM, {{MatchedBlocks, 0}, 1, {MatchedBlocks, 2}, 3, 4})},
    {"float4 textureBlockMatchGatherSSDQCOM(any, uint2, any, uint2, uint2)", kFilters2,
     compute(Op::ImageBlockMatchGatherSSDQCOM, {{MatchedBlocks, 0}, 1, {MatchedBlocks, 2}, 3, 4})},
};

}  // namespace

constinit const FunctionTable kCooperativeFunctions = makeFunctionTable<kRows>();

}  // namespace spry

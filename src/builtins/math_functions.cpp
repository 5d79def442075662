// The built-in functions that compute a value from their arguments alone.
#include "builtins/function_tables.h"

namespace spry {
namespace {

using enum Extension;
using feature::kDouble;
using feature::kIntegerFunctions;
using feature::kModern;
using spv::Glsl;
using spv::Op;

constexpr Gate kMatrixFunctions = since(120, 300);
constexpr Gate kBitCasts = since(330, 300).orWith(ARB_shader_bit_encoding, ARB_gpu_shader5, NV_gpu_shader5);
constexpr Gate kIntegerMix = since(450, 310).orWith(EXT_shader_integer_mix);
constexpr Gate kPack4x8 = kIntegerFunctions.orWith(ARB_shading_language_packing);
constexpr Gate kPackUnorm = since(400, 300).orWith(ARB_shading_language_packing, ARB_gpu_shader5, NV_gpu_shader5);
constexpr Gate kPack2x16 = since(420, 300).orWith(ARB_shading_language_packing);
constexpr Gate kNoise = desktopSince(110).notSpirv();

constexpr Lowering kMin = std450(Glsl::FMin, Glsl::SMin, Glsl::UMin).splatting();
constexpr Lowering kMax = std450(Glsl::FMax, Glsl::SMax, Glsl::UMax).splatting();
constexpr Lowering kClamp = std450(Glsl::FClamp, Glsl::SClamp, Glsl::UClamp).splatting();
constexpr Lowering kSelect = lowering(Form::Select, Op::Select);
constexpr Lowering kBitcast = core(Op::Bitcast);

constexpr BuiltinFunction kRows[] = {
    // Angles and trigonometry.
    {"TN radians(TN)", kSingleFloats, kAlways, std450(Glsl::Radians)},
    {"TN degrees(TN)", kSingleFloats, kAlways, std450(Glsl::Degrees)},
    {"TN sin(TN)", kSingleFloats, kAlways, std450(Glsl::Sin)},
    {"TN cos(TN)", kSingleFloats, kAlways, std450(Glsl::Cos)},
    {"TN tan(TN)", kSingleFloats, kAlways, std450(Glsl::Tan)},
    {"TN asin(TN)", kSingleFloats, kAlways, std450(Glsl::Asin)},
    {"TN acos(TN)", kSingleFloats, kAlways, std450(Glsl::Acos)},
    {"TN atan(TN)", kSingleFloats, kAlways, std450(Glsl::Atan)},
    {"TN atan(TN, TN)", kSingleFloats, kAlways, std450(Glsl::Atan2)},
    {"TN sinh(TN)", kSingleFloats, kModern, std450(Glsl::Sinh)},
    {"TN cosh(TN)", kSingleFloats, kModern, std450(Glsl::Cosh)},
    {"TN tanh(TN)", kSingleFloats, kModern, std450(Glsl::Tanh)},
    {"TN asinh(TN)", kSingleFloats, kModern, std450(Glsl::Asinh)},
    {"TN acosh(TN)", kSingleFloats, kModern, std450(Glsl::Acosh)},
    {"TN atanh(TN)", kSingleFloats, kModern, std450(Glsl::Atanh)},

    // Exponentials.
    {"TN pow(TN, TN)", kSingleFloats, kAlways, std450(Glsl::Pow)},
    {"TN exp(TN)", kSingleFloats, kAlways, std450(Glsl::Exp)},
    {"TN log(TN)", kSingleFloats, kAlways, std450(Glsl::Log)},
    {"TN exp2(TN)", kSingleFloats, kAlways, std450(Glsl::Exp2)},
    {"TN log2(TN)", kSingleFloats, kAlways, std450(Glsl::Log2)},
    {"TN sqrt(TN)", kFloats, kAlways, std450(Glsl::Sqrt)},
    {"TN inversesqrt(TN)", kFloats, kAlways, std450(Glsl::InverseSqrt)},

    // Common functions.
    {"TN abs(TN)", kFloats, kAlways, std450(Glsl::FAbs)},
    {"TN abs(TN)", kSignedIntegers, kModern, std450(Glsl::SAbs)},
    {"TN sign(TN)", kFloats, kAlways, std450(Glsl::FSign)},
    {"TN sign(TN)", kSignedIntegers, kModern, std450(Glsl::SSign)},
    {"TN floor(TN)", kFloats, kAlways, std450(Glsl::Floor)},
    {"TN ceil(TN)", kFloats, kAlways, std450(Glsl::Ceil)},
    {"TN fract(TN)", kFloats, kAlways, std450(Glsl::Fract)},
    {"TN trunc(TN)", kFloats, kModern, std450(Glsl::Trunc)},
    {"TN round(TN)", kFloats, kModern, std450(Glsl::Round)},
    {"TN roundEven(TN)", kFloats, kModern, std450(Glsl::RoundEven)},
    {"TN mod(TN, TN)", kFloats, kAlways, core(Op::FMod)},
    {"TV mod(TV, T)", kFloats, kAlways, core(Op::FMod).splatting()},
    {"TN modf(TN, out TN)", kFloats, kModern, lowering(Form::GlslPair, Glsl::ModfStruct)},
    {"TN min(TN, TN)", kFloats, kAlways, kMin},
    {"TV min(TV, T)", kFloats, kAlways, kMin},
    {"TN min(TN, TN)", kIntegers, kModern, kMin},
    {"TV min(TV, T)", kIntegers, kModern, kMin},
    {"TN max(TN, TN)", kFloats, kAlways, kMax},
    {"TV max(TV, T)", kFloats, kAlways, kMax},
    {"TN max(TN, TN)", kIntegers, kModern, kMax},
    {"TV max(TV, T)", kIntegers, kModern, kMax},
    {"TN clamp(TN, TN, TN)", kFloats, kAlways, kClamp},
    {"TV clamp(TV, T, T)", kFloats, kAlways, kClamp},
    {"TN clamp(TN, TN, TN)", kIntegers, kModern, kClamp},
    {"TV clamp(TV, T, T)", kIntegers, kModern, kClamp},
    {"TN mix(TN, TN, TN)", kFloats, kAlways, std450(Glsl::FMix)},
    {"TV mix(TV, TV, T)", kFloats, kAlways, std450(Glsl::FMix).splatting()},
    {"TN mix(TN, TN, boolN)", kFloats, kModern, kSelect},
    {"TN mix(TN, TN, boolN)", kIntegers | Scalar::Bool, kIntegerMix, kSelect},
    {"TN step(TN, TN)", kFloats, kAlways, std450(Glsl::Step)},
    {"TV step(T, TV)", kFloats, kAlways, std450(Glsl::Step).splatting()},
    {"TN smoothstep(TN, TN, TN)", kFloats, kAlways, std450(Glsl::SmoothStep)},
    {"TV smoothstep(T, T, TV)", kFloats, kAlways, std450(Glsl::SmoothStep).splatting()},
    {"boolN isnan(TN)", kFloats, kModern, core(Op::IsNan)},
    {"boolN isinf(TN)", kFloats, kModern, core(Op::IsInf)},
    {"highp intN floatBitsToInt(highp floatN)", kBitCasts, kBitcast},
    {"highp uintN floatBitsToUint(highp floatN)", kBitCasts, kBitcast},
    {"highp floatN intBitsToFloat(highp intN)", kBitCasts, kBitcast},
    {"highp floatN uintBitsToFloat(highp uintN)", kBitCasts, kBitcast},
    {"TN fma(TN, TN, TN)", kFloats, feature::kGpuShader5.orWith(ARB_gpu_shader_fp64), std450(Glsl::Fma)},
    {"TN frexp(highp TN, out highp intN)", kFloats, kIntegerFunctions.orWith(ARB_gpu_shader_fp64),
     lowering(Form::GlslPair, Glsl::FrexpStruct)},
    {"TN ldexp(highp TN, highp intN)", kFloats, kIntegerFunctions.orWith(ARB_gpu_shader_fp64), std450(Glsl::Ldexp)},

    // Packing.
    {"highp uint packUnorm2x16(float2)", kPackUnorm, std450(Glsl::PackUnorm2x16)},
    {"highp uint packSnorm2x16(float2)", kPack2x16, std450(Glsl::PackSnorm2x16)},
    {"highp uint packHalf2x16(mediump float2)", kPack2x16, std450(Glsl::PackHalf2x16)},
    {"highp uint packUnorm4x8(mediump float4)", kPack4x8, std450(Glsl::PackUnorm4x8)},
    {"highp uint packSnorm4x8(mediump float4)", kPack4x8, std450(Glsl::PackSnorm4x8)},
    {"float2 unpackUnorm2x16(highp uint)", kPackUnorm, std450(Glsl::UnpackUnorm2x16)},
    {"float2 unpackSnorm2x16(highp uint)", kPack2x16, std450(Glsl::UnpackSnorm2x16)},
    {"mediump float2 unpackHalf2x16(highp uint)", kPack2x16, std450(Glsl::UnpackHalf2x16)},
    {"mediump float4 unpackUnorm4x8(highp uint)", kPack4x8, std450(Glsl::UnpackUnorm4x8)},
    {"mediump float4 unpackSnorm4x8(highp uint)", kPack4x8, std450(Glsl::UnpackSnorm4x8)},
    {"double packDouble2x32(uint2)", kDouble, std450(Glsl::PackDouble2x32)},
    {"uint2 unpackDouble2x32(double)", kDouble, std450(Glsl::UnpackDouble2x32)},

    // Geometry.
    {"T length(TN)", kFloats, kAlways, std450(Glsl::Length)},
    {"T distance(TN, TN)", kFloats, kAlways, std450(Glsl::Distance)},
    {"T dot(TV, TV)", kFloats, kAlways, core(Op::Dot)},
    {"T dot(T, T)", kFloats, kAlways, core(Op::FMul)},
    {"T3 cross(T3, T3)", kFloats, kAlways, std450(Glsl::Cross)},
    {"TN normalize(TN)", kFloats, kAlways, std450(Glsl::Normalize)},
    {"TN faceforward(TN, TN, TN)", kFloats, kAlways, std450(Glsl::FaceForward)},
    {"TN reflect(TN, TN)", kFloats, kAlways, std450(Glsl::Reflect)},
    {"TN refract(TN, TN, T)", kFloats, kAlways, std450(Glsl::Refract)},

    // Matrices.
    {"TCxR matrixCompMult(TCxR, TCxR)", kFloats, kAlways, lowering(Form::ColumnProduct, Op::FMul)},
    {"TCxR outerProduct(TR, TC)", kFloats, kMatrixFunctions, core(Op::OuterProduct)},
    {"TRxC transpose(TCxR)", kFloats, kMatrixFunctions, core(Op::Transpose)},
    {"T determinant(TCxC)", kFloats, since(150, 300), std450(Glsl::Determinant)},
    {"TCxC inverse(TCxC)", kFloats, since(140, 300), std450(Glsl::MatrixInverse)},

    // Vector relations.
    {"boolV lessThan(TV, TV)", kNumbers, kAlways, core(Op::FOrdLessThan, Op::SLessThan, Op::ULessThan)},
    {"boolV lessThanEqual(TV, TV)", kNumbers, kAlways,
     core(Op::FOrdLessThanEqual, Op::SLessThanEqual, Op::ULessThanEqual)},
    {"boolV greaterThan(TV, TV)", kNumbers, kAlways, core(Op::FOrdGreaterThan, Op::SGreaterThan, Op::UGreaterThan)},
    {"boolV greaterThanEqual(TV, TV)", kNumbers, kAlways,
     core(Op::FOrdGreaterThanEqual, Op::SGreaterThanEqual, Op::UGreaterThanEqual)},
    {"boolV equal(TV, TV)", kNumbers | Scalar::Bool, kAlways,
     core(Op::FOrdEqual, Op::IEqual, Op::IEqual, Op::LogicalEqual)},
    {"boolV notEqual(TV, TV)", kNumbers | Scalar::Bool, kAlways,
     core(Op::FUnordNotEqual, Op::INotEqual, Op::INotEqual, Op::LogicalNotEqual)},
    {"bool any(boolV)", kAlways, core(Op::Any)},
    {"bool all(boolV)", kAlways, core(Op::All)},
    {"boolV not(boolV)", kAlways, core(Op::LogicalNot)},

    // Integers.
    {"uintN uaddCarry(highp uintN, highp uintN, out lowp uintN)", kIntegerFunctions,
     lowering(Form::CorePair, Op::IAddCarry)},
    {"uintN usubBorrow(highp uintN, highp uintN, out lowp uintN)", kIntegerFunctions,
     lowering(Form::CorePair, Op::ISubBorrow)},
    {"void umulExtended(highp uintN, highp uintN, out uintN, out uintN)", kIntegerFunctions,
     lowering(Form::CorePair, Op::UMulExtended)},
    {"void imulExtended(highp intN, highp intN, out intN, out intN)", kIntegerFunctions,
     lowering(Form::CorePair, Op::SMulExtended)},
    {"TN bitfieldExtract(TN, int, int)", kIntegers32, kIntegerFunctions,
     core(Op::BitFieldSExtract, Op::BitFieldSExtract, Op::BitFieldUExtract)},
    {"TN bitfieldInsert(TN, TN, int, int)", kIntegers32, kIntegerFunctions, core(Op::BitFieldInsert)},
    {"TN bitfieldReverse(highp TN)", kIntegers32, kIntegerFunctions, core(Op::BitReverse)},
    {"lowp intN bitCount(TN)", kIntegers32, kIntegerFunctions, core(Op::BitCount)},
    {"lowp intN findLSB(TN)", kIntegers32, kIntegerFunctions, std450(Glsl::FindILsb)},
    {"lowp intN findMSB(highp TN)", kIntegers32, kIntegerFunctions,
     std450(Glsl::FindSMsb, Glsl::FindSMsb, Glsl::FindUMsb)},

    {"float noise1(floatN)", kNoise, {}},
    {"float2 noise2(floatN)", kNoise, {}},
    {"float3 noise3(floatN)", kNoise, {}},
    {"float4 noise4(floatN)", kNoise, {}},
};

}  // namespace

constinit const FunctionTable kMathFunctions = makeFunctionTable<kRows>();

}  // namespace spry

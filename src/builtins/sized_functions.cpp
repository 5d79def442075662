// The built-in functions that extensions add for numbers of particular sizes.
#include "builtins/function_tables.h"

namespace spry {
namespace {

using enum Operand::Kind;
using enum Extension;
using spv::Capability;
using spv::Op;

using feature::kHalfArithmetic;
using feature::kInt16Arithmetic;
using feature::kInt64;
using feature::kInt8Arithmetic;
using spv::Glsl;

constexpr Gate kSized = with(EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_int8,
                             EXT_shader_explicit_arithmetic_types_int16, EXT_shader_explicit_arithmetic_types_int32,
                             EXT_shader_explicit_arithmetic_types_int64, NV_gpu_shader5);
constexpr Gate kBFloat16 = with(EXT_bfloat16);
constexpr Gate kE5M2 = with(EXT_float_e5m2);
constexpr Gate kE4M3 = with(EXT_float_e4m3);
constexpr Gate kE2M1 = with(EXT_float_e2m1);
constexpr Gate kE3M2 = with(EXT_float_e3m2);
constexpr Gate kE2M3 = with(EXT_float_e2m3);
constexpr Gate kUE8M0 = with(EXT_float_ue8m0);
constexpr Gate kMxInt8 = with(EXT_float_mxint8);
constexpr Gate kLongVectors = with(EXT_long_vector);
constexpr Gate kDot = with(EXT_integer_dot_product);
constexpr Gate kIntel = with(INTEL_shader_integer_functions2);

constexpr ScalarSet kTinyFloats{Scalar::BFloat16, Scalar::FloatE5M2, Scalar::FloatE4M3};
constexpr ScalarSet kTrinary = kSingleFloats | kIntegers32 | Scalar::Int16 | Scalar::Uint16;

constexpr ScalarSet kIntegers8{Scalar::Int8, Scalar::Uint8};
constexpr ScalarSet kIntegers16{Scalar::Int16, Scalar::Uint16};
constexpr Lowering kBitcast = core(Op::Bitcast);
constexpr Lowering kExtractField = core(Op::BitFieldSExtract, Op::BitFieldSExtract, Op::BitFieldUExtract);
constexpr Lowering kHighestBit = std450(Glsl::FindSMsb, Glsl::FindSMsb, Glsl::FindUMsb);
constexpr Lowering kExtract = core(Op::BitcastExtractEXT).needs(Capability::BitcastExtractEXT);
constexpr Lowering integerDot(Op op) { return lowering(Form::IntegerDot, op); }
// Each operation is three instructions in a row: for floats, unsigned and signed integers.
constexpr Lowering trinary(int first) {
  return lowering(Form::Extended, first, first + 2, first + 1, 0)
      .needs(Capability::None, "SPV_AMD_shader_trinary_minmax");
}

constexpr BuiltinFunction kRows[] = {
    {"i16N float16BitsToInt16(halfN)", kHalfArithmetic, kBitcast},
    {"u16N float16BitsToUint16(halfN)", kHalfArithmetic, kBitcast},
    {"halfN int16BitsToFloat16(i16N)", kHalfArithmetic, kBitcast},
    {"halfN uint16BitsToFloat16(u16N)", kHalfArithmetic, kBitcast},
    {"i16N halfBitsToInt16(halfN)", kHalfArithmetic, kBitcast},
    {"u16N halfBitsToUint16(halfN)", kHalfArithmetic, kBitcast},
    {"halfN int16BitsToHalf(i16N)", kHalfArithmetic, kBitcast},
    {"halfN uint16BitsToHalf(u16N)", kHalfArithmetic, kBitcast},
    {"i64N doubleBitsToInt64(doubleN)", kInt64, kBitcast},
    {"u64N doubleBitsToUint64(doubleN)", kInt64, kBitcast},
    {"doubleN int64BitsToDouble(i64N)", kInt64, kBitcast},
    {"doubleN uint64BitsToDouble(u64N)", kInt64, kBitcast},
    {"i16N bfloat16BitsToIntEXT(bf16N)", kBFloat16, kBitcast},
    {"u16N bfloat16BitsToUintEXT(bf16N)", kBFloat16, kBitcast},
    {"bf16N intBitsToBFloat16EXT(i16N)", kBFloat16, kBitcast},
    {"bf16N uintBitsToBFloat16EXT(u16N)", kBFloat16, kBitcast},
    {"i8N floate5m2BitsToIntEXT(e5m2_N)", kE5M2, kBitcast},
    {"u8N floate5m2BitsToUintEXT(e5m2_N)", kE5M2, kBitcast},
    {"e5m2_N intBitsToFloate5m2EXT(i8N)", kE5M2, kBitcast},
    {"e5m2_N uintBitsToFloate5m2EXT(u8N)", kE5M2, kBitcast},
    {"i8N floate4m3BitsToIntEXT(e4m3_N)", kE4M3, kBitcast},
    {"u8N floate4m3BitsToUintEXT(e4m3_N)", kE4M3, kBitcast},
    {"e4m3_N intBitsToFloate4m3EXT(i8N)", kE4M3, kBitcast},
    {"e4m3_N uintBitsToFloate4m3EXT(u8N)", kE4M3, kBitcast},
    {"i8N floatue8m0BitsToIntEXT(ue8m0_N)", kUE8M0, kBitcast},
    {"u8N floatue8m0BitsToUintEXT(ue8m0_N)", kUE8M0, kBitcast},
    {"ue8m0_N intBitsToFloatue8m0EXT(i8N)", kUE8M0, kBitcast},
    {"ue8m0_N uintBitsToFloatue8m0EXT(u8N)", kUE8M0, kBitcast},
    {"i8N floatmxint8BitsToIntEXT(mxint8_N)", kMxInt8, kBitcast},
    {"u8N floatmxint8BitsToUintEXT(mxint8_N)", kMxInt8, kBitcast},
    {"mxint8_N intBitsToFloatmxint8EXT(i8N)", kMxInt8, kBitcast},
    {"mxint8_N uintBitsToFloatmxint8EXT(u8N)", kMxInt8, kBitcast},

    {"u8 packFloat2xfe2m1EXT(e2m1_2)", kE2M1, kBitcast},
    {"e2m1_2 unpackFloat2xfe2m1EXT(u8)", kE2M1, kBitcast},
    {"u16 packFloat4xfe2m1EXT(e2m1_4)", kE2M1, kBitcast},
    {"e2m1_4 unpackFloat4xfe2m1EXT(u16)", kE2M1, kBitcast},
    {"uint packFloat8xfe2m1EXT(e2m1_8)", kE2M1, kBitcast},
    {"e2m1_8 unpackFloat8xfe2m1EXT(uint)", kE2M1, kBitcast},
    {"uint2 packFloat16xfe2m1EXT(e2m1_16)", kE2M1, kBitcast},
    {"e2m1_16 unpackFloat16xfe2m1EXT(uint2)", kE2M1, kBitcast},
    {"e2m1_N bitcastExtractfe2m1EXT(u8N, uint)", kE2M1, kExtract},
    {"u8_3 packFloat4xfe3m2EXT(e3m2_4)", kE3M2, kBitcast},
    {"e3m2_4 unpackFloat4xfe3m2EXT(u8_3)", kE3M2, kBitcast},
    {"u16_3 packFloat8xfe3m2EXT(e3m2_8)", kE3M2, kBitcast},
    {"e3m2_8 unpackFloat8xfe3m2EXT(u16_3)", kE3M2, kBitcast},
    {"uint3 packFloat16xfe3m2EXT(e3m2_16)", kE3M2, kBitcast},
    {"e3m2_16 unpackFloat16xfe3m2EXT(uint3)", kE3M2, kBitcast},
    {"e3m2_N bitcastExtractfe3m2EXT(u8N, uint)", kE3M2, kExtract},
    {"u8_3 packFloat4xfe2m3EXT(e2m3_4)", kE2M3, kBitcast},
    {"e2m3_4 unpackFloat4xfe2m3EXT(u8_3)", kE2M3, kBitcast},
    {"u16_3 packFloat8xfe2m3EXT(e2m3_8)", kE2M3, kBitcast},
    {"e2m3_8 unpackFloat8xfe2m3EXT(u16_3)", kE2M3, kBitcast},
    {"uint3 packFloat16xfe2m3EXT(e2m3_16)", kE2M3, kBitcast},
    {"e2m3_16 unpackFloat16xfe2m3EXT(uint3)", kE2M3, kBitcast},
    {"e2m3_N bitcastExtractfe2m3EXT(u8N, uint)", kE2M3, kExtract},

    {"uint packFloat2x16(half2)", kHalfArithmetic, kBitcast},
    {"half2 unpackFloat2x16(uint)", kHalfArithmetic, kBitcast},
    {"int packInt2x16(i16_2)", kInt16Arithmetic, kBitcast},
    {"i16_2 unpackInt2x16(int)", kInt16Arithmetic, kBitcast},
    {"uint packUint2x16(u16_2)", kInt16Arithmetic, kBitcast},
    {"u16_2 unpackUint2x16(uint)", kInt16Arithmetic, kBitcast},
    {"i64 packInt4x16(i16_4)", kInt16Arithmetic, kBitcast},
    {"i16_4 unpackInt4x16(i64)", kInt16Arithmetic, kBitcast},
    {"u64 packUint4x16(u16_4)", kInt16Arithmetic, kBitcast},
    {"u16_4 unpackUint4x16(u64)", kInt16Arithmetic, kBitcast},
    {"i64 packInt2x32(int2)", kInt64, kBitcast},
    {"int2 unpackInt2x32(i64)", kInt64, kBitcast},
    {"u64 packUint2x32(uint2)", kInt64, kBitcast},
    {"uint2 unpackUint2x32(u64)", kInt64, kBitcast},
    {"i16 pack16(i8_2)", kSized, kBitcast},
    {"i8_2 unpack8(i16)", kSized, kBitcast},
    {"u16 pack16(u8_2)", kSized, kBitcast},
    {"u8_2 unpack8(u16)", kSized, kBitcast},
    {"int pack32(i8_4)", kSized, kBitcast},
    {"i8_4 unpack8(int)", kSized, kBitcast},
    {"uint pack32(u8_4)", kSized, kBitcast},
    {"u8_4 unpack8(uint)", kSized, kBitcast},
    {"int pack32(i16_2)", kSized, kBitcast},
    {"i16_2 unpack16(int)", kSized, kBitcast},
    {"uint pack32(u16_2)", kSized, kBitcast},
    {"u16_2 unpack16(uint)", kSized, kBitcast},
    {"i64 pack64(i16_4)", kSized, kBitcast},
    {"i16_4 unpack16(i64)", kSized, kBitcast},
    {"u64 pack64(u16_4)", kSized, kBitcast},
    {"u16_4 unpack16(u64)", kSized, kBitcast},
    {"i64 pack64(int2)", kSized, kBitcast},
    {"int2 unpack32(i64)", kSized, kBitcast},
    {"u64 pack64(uint2)", kSized, kBitcast},
    {"uint2 unpack32(u64)", kSized, kBitcast},

    {"T dot(TV, TV)", Scalar::BFloat16, kBFloat16, core(Op::Dot).needs(Capability::BFloat16DotProductKHR)},
    {"T dot(T, T)", Scalar::BFloat16, kBFloat16, core(Op::FMul)},
    {"TN mix(TN, TN, boolN)", kTinyFloats, kBFloat16.orWith(EXT_float_e5m2, EXT_float_e4m3),
     lowering(Form::Select, Op::Select)},
    {"void saturatedConvertEXT(out any, any)", kE5M2.orWith(EXT_float_e4m3),
     lowering(Form::SaturatedConvert, Op::FConvert)},
    {"TN frexp(TN, out i16N)", Scalar::Half, kInt16Arithmetic, lowering(Form::GlslPair, Glsl::FrexpStruct)},
    {"TN ldexp(TN, i16N)", Scalar::Half, kInt16Arithmetic, std450(Glsl::Ldexp)},
    {"TN bitfieldExtract(TN, i8, i8)", kIntegers8, kInt8Arithmetic, kExtractField},
    {"TN bitfieldExtract(TN, i16, i16)", kIntegers16, kInt16Arithmetic, kExtractField},
    {"TN bitfieldInsert(TN, TN, i8, i8)", kIntegers8, kInt8Arithmetic, core(Op::BitFieldInsert)},
    {"TN bitfieldInsert(TN, TN, i16, i16)", kIntegers16, kInt16Arithmetic, core(Op::BitFieldInsert)},
    {"TN bitfieldReverse(TN)", kIntegers8, kInt8Arithmetic, core(Op::BitReverse)},
    {"TN bitfieldReverse(TN)", kIntegers16, kInt16Arithmetic, core(Op::BitReverse)},
    {"i8N findLSB(TN)", kIntegers8, kInt8Arithmetic, std450(Glsl::FindILsb)},
    {"i16N findLSB(TN)", kIntegers16, kInt16Arithmetic, std450(Glsl::FindILsb)},
    {"i64N findLSB(TN)", kIntegers64, kInt64, std450(Glsl::FindILsb)},
    {"i8N findMSB(TN)", kIntegers8, kInt8Arithmetic, kHighestBit},
    {"i16N findMSB(TN)", kIntegers16, kInt16Arithmetic, kHighestBit},
    {"i64N findMSB(TN)", kIntegers64, kInt64, kHighestBit},
    {"i8N bitCount(TN)", kIntegers8, kInt8Arithmetic, core(Op::BitCount)},
    {"i16N bitCount(TN)", kIntegers16, kInt16Arithmetic, core(Op::BitCount)},
    {"i64N bitCount(TN)", kIntegers64, kInt64, core(Op::BitCount)},
    {"TV uaddCarry(TV, TV, out TV)", kUnsignedIntegers - Scalar::Uint, kLongVectors,
     lowering(Form::CorePair, Op::IAddCarry)},
    {"TV usubBorrow(TV, TV, out TV)", kUnsignedIntegers - Scalar::Uint, kLongVectors,
     lowering(Form::CorePair, Op::ISubBorrow)},
    {"void umulExtended(TV, TV, out TV, out TV)", kUnsignedIntegers - Scalar::Uint, kLongVectors,
     lowering(Form::CorePair, Op::UMulExtended)},
    {"void imulExtended(TV, TV, out TV, out TV)", kSignedIntegers - Scalar::Int, kLongVectors,
     lowering(Form::CorePair, Op::SMulExtended)},

    {"uint dotEXT(u8V, u8V)", kDot, integerDot(Op::UDot)},
    {"int dotEXT(i8V, i8V)", kDot, integerDot(Op::SDot)},
    {"int dotEXT(i8V, u8V)", kDot, integerDot(Op::SUDot)},
    {"int dotEXT(u8V, i8V)", kDot, integerDot(Op::SUDot).taking({1, 0, OtherArguments})},
    {"uint dotAccSatEXT(u8V, u8V, uint)", kDot, integerDot(Op::UDotAccSat)},
    {"int dotAccSatEXT(i8V, i8V, int)", kDot, integerDot(Op::SDotAccSat)},
    {"int dotAccSatEXT(i8V, u8V, int)", kDot, integerDot(Op::SUDotAccSat)},
    {"int dotAccSatEXT(u8V, i8V, int)", kDot, integerDot(Op::SUDotAccSat).taking({1, 0, OtherArguments})},
    {"uint dotEXT(u16V, u16V)", kDot, integerDot(Op::UDot)},
    {"int dotEXT(i16V, i16V)", kDot, integerDot(Op::SDot)},
    {"int dotEXT(i16V, u16V)", kDot, integerDot(Op::SUDot)},
    {"int dotEXT(u16V, i16V)", kDot, integerDot(Op::SUDot).taking({1, 0, OtherArguments})},
    {"uint dotAccSatEXT(u16V, u16V, uint)", kDot, integerDot(Op::UDotAccSat)},
    {"int dotAccSatEXT(i16V, i16V, int)", kDot, integerDot(Op::SDotAccSat)},
    {"int dotAccSatEXT(i16V, u16V, int)", kDot, integerDot(Op::SUDotAccSat)},
    {"int dotAccSatEXT(u16V, i16V, int)", kDot, integerDot(Op::SUDotAccSat).taking({1, 0, OtherArguments})},
    {"uint dotEXT(uintV, uintV)", kDot, integerDot(Op::UDot)},
    {"int dotEXT(intV, intV)", kDot, integerDot(Op::SDot)},
    {"int dotEXT(intV, uintV)", kDot, integerDot(Op::SUDot)},
    {"int dotEXT(uintV, intV)", kDot, integerDot(Op::SUDot).taking({1, 0, OtherArguments})},
    {"uint dotAccSatEXT(uintV, uintV, uint)", kDot, integerDot(Op::UDotAccSat)},
    {"int dotAccSatEXT(intV, intV, int)", kDot, integerDot(Op::SDotAccSat)},
    {"int dotAccSatEXT(intV, uintV, int)", kDot, integerDot(Op::SUDotAccSat)},
    {"int dotAccSatEXT(uintV, intV, int)", kDot, integerDot(Op::SUDotAccSat).taking({1, 0, OtherArguments})},
    {"u64 dotEXT(u64V, u64V)", kDot, integerDot(Op::UDot)},
    {"i64 dotEXT(i64V, i64V)", kDot, integerDot(Op::SDot)},
    {"i64 dotEXT(i64V, u64V)", kDot, integerDot(Op::SUDot)},
    {"i64 dotEXT(u64V, i64V)", kDot, integerDot(Op::SUDot).taking({1, 0, OtherArguments})},
    {"u64 dotAccSatEXT(u64V, u64V, u64)", kDot, integerDot(Op::UDotAccSat)},
    {"i64 dotAccSatEXT(i64V, i64V, i64)", kDot, integerDot(Op::SDotAccSat)},
    {"i64 dotAccSatEXT(i64V, u64V, i64)", kDot, integerDot(Op::SUDotAccSat)},
    {"i64 dotAccSatEXT(u64V, i64V, i64)", kDot, integerDot(Op::SUDotAccSat).taking({1, 0, OtherArguments})},
    {"uint dotPacked4x8EXT(uint, uint)", kDot, integerDot(Op::UDot).taking({OtherArguments, DetailLiteral})},
    {"int dotPacked4x8EXT(int, int)", kDot, integerDot(Op::SDot).taking({OtherArguments, DetailLiteral})},
    {"int dotPacked4x8EXT(int, uint)", kDot, integerDot(Op::SUDot).taking({OtherArguments, DetailLiteral})},
    {"int dotPacked4x8EXT(uint, int)", kDot, integerDot(Op::SUDot).taking({1, 0, OtherArguments, DetailLiteral})},
    {"uint dotPacked4x8AccSatEXT(uint, uint, uint)", kDot,
     integerDot(Op::UDotAccSat).taking({OtherArguments, DetailLiteral})},
    {"int dotPacked4x8AccSatEXT(int, int, int)", kDot,
     integerDot(Op::SDotAccSat).taking({OtherArguments, DetailLiteral})},
    {"int dotPacked4x8AccSatEXT(int, uint, int)", kDot,
     integerDot(Op::SUDotAccSat).taking({OtherArguments, DetailLiteral})},
    {"int dotPacked4x8AccSatEXT(uint, int, int)", kDot,
     integerDot(Op::SUDotAccSat).taking({1, 0, OtherArguments, DetailLiteral})},

    {"TN min3(TN, TN, TN)", kTrinary, with(AMD_shader_trinary_minmax), trinary(1)},
    {"TN max3(TN, TN, TN)", kTrinary, with(AMD_shader_trinary_minmax), trinary(4)},
    {"TN mid3(TN, TN, TN)", kTrinary, with(AMD_shader_trinary_minmax), trinary(7)},
    {"float cubeFaceIndexAMD(float3)", with(AMD_gcn_shader), extended("SPV_AMD_gcn_shader", 1)},
    {"float2 cubeFaceCoordAMD(float3)", with(AMD_gcn_shader), extended("SPV_AMD_gcn_shader", 2)},
    {"uintN countLeadingZeros(uintN)", kIntel, core(Op::UCountLeadingZerosINTEL)},
    {"uintN countTrailingZeros(uintN)", kIntel, core(Op::UCountTrailingZerosINTEL)},
    {"TN addSaturate(TN, TN)", kIntegers, kIntel, core(Op::Nop, Op::IAddSatINTEL, Op::UAddSatINTEL)},
    {"TN subtractSaturate(TN, TN)", kIntegers, kIntel, core(Op::Nop, Op::ISubSatINTEL, Op::USubSatINTEL)},
    {"TN average(TN, TN)", kIntegers, kIntel, core(Op::Nop, Op::IAverageINTEL, Op::UAverageINTEL)},
    {"TN averageRounded(TN, TN)", kIntegers, kIntel, core(Op::Nop, Op::IAverageRoundedINTEL, Op::UAverageRoundedINTEL)},
    {"TN multiply32x16(TN, TN)", kIntegers, kIntel, core(Op::Nop, Op::IMul32x16INTEL, Op::UMul32x16INTEL)},
    {"u16N absoluteDifference(TN, TN)", ScalarSet{Scalar::Int16, Scalar::Uint16}, kIntel,
     core(Op::Nop, Op::AbsISubINTEL, Op::AbsUSubINTEL)},
    {"uintN absoluteDifference(TN, TN)", ScalarSet{Scalar::Int, Scalar::Uint}, kIntel,
     core(Op::Nop, Op::AbsISubINTEL, Op::AbsUSubINTEL)},
    {"u64N absoluteDifference(TN, TN)", ScalarSet{Scalar::Int64, Scalar::Uint64}, kIntel,
     core(Op::Nop, Op::AbsISubINTEL, Op::AbsUSubINTEL)},
};

}  // namespace

constinit const FunctionTable kSizedFunctions = makeFunctionTable<kRows>();

}  // namespace spry

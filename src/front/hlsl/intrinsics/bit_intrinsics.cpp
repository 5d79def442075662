// The built-in functions that count, pack and reinterpret bits.
#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {
namespace {

using spv::Glsl;
using Instruction = spv::Op;

constexpr ScalarSet kWords = kIntegers32 | Scalar::Float;
constexpr ScalarSet kHalfWords{Scalar::Half, Scalar::Int16, Scalar::Uint16};
constexpr ScalarSet kShortIntegers{Scalar::Int16, Scalar::Uint16};
constexpr Lowering kBitcast = core(Instruction::Bitcast);

Expr* reinterpret(Call& c) { return c[0]->type->scalar == c.result->scalar ? c[0] : c.instruction(c.result, {c[0]}); }

Expr* joinDouble(Call& c) {
  Expr* low = c.shared(0);
  Expr* high = c.shared(1);
  return c.generate(c.result, [&](std::uint32_t i) {
    return c.instruction(numericType(Scalar::Double),
                         {c.construct(numericType(Scalar::Uint, 2), {c.part(low, i), c.part(high, i)})});
  });
}

Expr* splitDouble(Call& c) {
  const Type* type = c[0]->type;
  Expr* value = c.shared(0);
  std::vector<Expr*> pairs;
  for (std::uint32_t i = 0; i < type->rows; ++i)
    pairs.push_back(c.hold(c.instruction(numericType(Scalar::Uint, 2), {c.part(value, i)})));
  for (const std::uint32_t half : {0U, 1U})
    c.assign(c[half + 1],
             c.generate(type->withScalar(Scalar::Uint), [&](std::uint32_t i) { return c.part(pairs[i], half); }));
  return nullptr;
}

Expr* halvesToFloats(Call& c) {
  Expr* halves = c.result->isScalar() ? c[0] : c.shared(0);
  return c.generate(c.result, [&](std::uint32_t i) {
    return c.part(c.instruction(numericType(Scalar::Float, 2), {c.part(halves, i)}), 0);
  });
}

Expr* floatsToHalves(Call& c) {
  Expr* floats = c.result->isScalar() ? c[0] : c.shared(0);
  return c.generate(c.result, [&](std::uint32_t i) {
    return c.instruction(uintType(), {c.construct(numericType(Scalar::Float, 2), {c.part(floats, i), c.real(0)})});
  });
}

// Vulkan has the bit instructions for 32 bits only.
Expr* lowWords(Call& c) { return c.cast(c.shared(0), Scalar::Uint); }
Expr* highWords(Call& c) { return c.cast(c.binary(Op::ShiftRight, c.shared(0), c.word(32)), Scalar::Uint); }
Expr* zeroExtended(Call& c) { return c.cast(c.cast(c[0], Scalar::Uint16), Scalar::Uint); }

Expr* countWide(Call& c) {
  Expr* low = c.intrinsic("countbits", {lowWords(c)});
  return c.binary(Op::Add, low, c.intrinsic("countbits", {highWords(c)}));
}

Expr* reverseWide(Call& c) {
  const auto reversed = [&](Expr* words) { return c.cast(c.intrinsic("reversebits", {words}), Scalar::Uint64); };
  Expr* high = c.binary(Op::ShiftLeft, reversed(lowWords(c)), c.word(32));
  return c.cast(c.binary(Op::BitOr, high, reversed(highWords(c))), c.result);
}

Expr* reverseShort(Call& c) {
  return c.cast(c.binary(Op::ShiftRight, c.intrinsic("reversebits", {zeroExtended(c)}), c.word(16)), c.result);
}

// Finding no bit gives all ones, which setting bit 5 leaves as it is.
Expr* positionInHighWord(Call& c, std::string_view function) {
  return c.binary(Op::BitOr, c.intrinsic(function, {highWords(c)}), c.word(32));
}

Expr* lowestWide(Call& c) {
  Expr* low = c.intrinsic("firstbitlow", {lowWords(c)});
  return c.intrinsic("min", {low, positionInHighWord(c, "firstbitlow")});
}

Expr* highestWide(Call& c) {
  if (isSigned(c[0]->type->scalar)) {
    Expr* signs = c.binary(Op::ShiftRight, c.shared(0), c.word(63));
    c.arguments[0] = c.binary(Op::BitXor, c.shared(0), signs);
  }
  Expr* low = c.cast(c.intrinsic("firstbithigh", {lowWords(c)}), Scalar::Int);
  return c.cast(c.intrinsic("max", {low, c.cast(positionInHighWord(c, "firstbithigh"), Scalar::Int)}), Scalar::Uint);
}

Expr* uintVector(Call& c, std::array<std::uint32_t, 4> numbers) {
  return c.generate(numericType(Scalar::Uint, 4), [&](std::uint32_t i) { return c.word(numbers[i]); });
}

Expr* bytesOfWord(Call& c, Expr* word, Scalar scalar) {
  Expr* distances = uintVector(c, {24, 16, 8, 0});
  Expr* raised = c.binary(Op::ShiftLeft, c.cast(word, integerScalar(32, isSigned(scalar))), distances);
  return c.cast(c.binary(Op::ShiftRight, raised, c.word(24)), scalar);
}

Expr* unpackBytes(Call& c) { return bytesOfWord(c, c[0], c.result->scalar); }

Expr* packBytes(Call& c) {
  Expr* bytes = c.binary(Op::BitAnd, c.cast(c[0], Scalar::Uint), c.word(0xFF));
  return c.intrinsic("dot", {bytes, uintVector(c, {1, 1U << 8, 1U << 16, 1U << 24})});
}

template <int Lowest>
Expr* packClamped(Call& c) {
  c.arguments[0] = c.intrinsic("clamp", {c[0], c.integer(Lowest), c.integer(Lowest + 255)});
  return packBytes(c);
}

Expr* dotOfBytes(Call& c) {
  return c.binary(Op::Add,
                  c.intrinsic("dot", {bytesOfWord(c, c[0], c.result->scalar), bytesOfWord(c, c[1], c.result->scalar)}),
                  c[2]);
}

// Sums how far the reference's bytes, apart from those that are zero, are from each window of four bytes in the source.
Expr* maskedDifferences(Call& c) {
  Expr* reference = c.hold(bytesOfWord(c, c[0], Scalar::Uint));
  Expr* source = c.shared(1);
  Expr* sums = c.generate(c.result, [&](std::uint32_t i) {
    Expr* window = c.binary(Op::ShiftRight, c.part(source, 0), c.word(8 * i));
    if (i > 0) window = c.binary(Op::BitOr, window, c.binary(Op::ShiftLeft, c.part(source, 1), c.word(32 - 8 * i)));
    Expr* distances = c.intrinsic(
        "abs", {c.cast(c.binary(Op::Subtract, reference, bytesOfWord(c, window, Scalar::Uint)), Scalar::Int)});
    return c.cast(c.intrinsic("dot", {distances, c.intrinsic("sign", {reference})}), Scalar::Uint);
  });
  return c.binary(Op::Add, sums, c[2]);
}

Expr* colorToBytes(Call& c) {
  Expr* swapped = c.context.build.swizzle(c[0], {{2, 1, 0, 3}, 4}, c.at.location);
  return c.cast(c.binary(Op::Multiply, swapped, c.real(255.001953)), Scalar::Int);
}

constexpr Intrinsic kRows[] = {
    {"floatN asfloat(TN)", kWords, kBitcast, reinterpret},
    {"intN asint(TN)", kWords, kBitcast, reinterpret},
    {"uintN asuint(TN)", kWords, kBitcast, reinterpret},
    {"halfN asfloat16(TN)", kHalfWords, kBitcast, reinterpret},
    {"i16N asint16(TN)", kHalfWords, kBitcast, reinterpret},
    {"u16N asuint16(TN)", kHalfWords, kBitcast, reinterpret},
    {"doubleN asdouble(uintN, uintN)", kBitcast, joinDouble},
    {"void asuint(doubleN, out uintN, out uintN)", kBitcast, splitDouble},
    {"floatN f16tof32(uintN)", std450(Glsl::UnpackHalf2x16), halvesToFloats},
    {"uintN f32tof16(floatN)", std450(Glsl::PackHalf2x16), floatsToHalves},

    {"uintN countbits(TN)", kIntegers32, core(Instruction::BitCount)},
    {"uintN countbits(TN)", kShortIntegers, [](Call& c) { return c.intrinsic("countbits", {zeroExtended(c)}); }},
    {"uintN countbits(TN)", kIntegers64, countWide},
    {"TN reversebits(TN)", kIntegers32, core(Instruction::BitReverse)},
    {"TN reversebits(TN)", kShortIntegers, reverseShort},
    {"TN reversebits(TN)", kIntegers64, reverseWide},
    {"TN firstbitlow(TN)", kIntegers32, std450(Glsl::FindILsb)},
    {"uintN firstbitlow(TN)", kIntegers64, lowestWide},
    {"TN firstbithigh(TN)", kIntegers32, std450(Glsl::FindSMsb, Glsl::FindSMsb, Glsl::FindUMsb)},
    {"uintN firstbithigh(TN)", kIntegers64, highestWide},

    {"int4 unpack_s8s32(uint)", unpackBytes},
    {"uint4 unpack_u8u32(uint)", unpackBytes},
    {"i16_4 unpack_s8s16(uint)", unpackBytes},
    {"u16_4 unpack_u8u16(uint)", unpackBytes},
    {"uint pack_s8(int4)", packBytes},
    {"uint pack_u8(uint4)", packBytes},
    {"uint pack_clamp_s8(int4)", packClamped<-128>},
    {"uint pack_clamp_u8(int4)", packClamped<0>},
    {"int dot4add_i8packed(uint, uint, int)", dotOfBytes},
    {"uint dot4add_u8packed(uint, uint, uint)", dotOfBytes},
    {"uint4 msad4(uint, uint2, uint4)", maskedDifferences},
    {"int4 D3DCOLORtoUBYTE4(float4)", colorToBytes},
};

}  // namespace

constinit const IntrinsicTable kBitIntrinsics = makeIntrinsicTable<kRows>();

}  // namespace spry::hlsl

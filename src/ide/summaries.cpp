// What the built-ins in everyday use are for. GLSL and HLSL share a row where they mean the same.
#include "ide/vocabulary.h"

namespace spry::ide {
namespace {

// The names have a space on each side.
constexpr std::pair<std::string_view, std::string_view> kSummaries[] = {
    {" radians ", "Degrees as radians."},
    {" degrees ", "Radians as degrees."},
    {" sin cos tan ", "Takes an angle in radians."},
    {" sincos ", "Gives the sine and the cosine of an angle in radians."},
    {" asin acos ", "An angle in radians. Undefined outside -1 to 1."},
    {" atan atan2 ", "An angle in radians. With two arguments, y comes first, and their signs choose the quadrant."},
    {" pow ", "The first argument to the power of the second. Undefined for a negative base."},
    {" exp ", "e to the power of the argument."},
    {" exp2 ", "2 to the power of the argument."},
    {" log ", "The logarithm to the base e. Undefined unless the argument is positive."},
    {" log2 ", "The logarithm to the base 2. Undefined unless the argument is positive."},
    {" sqrt ", "The square root. Undefined for a negative argument."},
    {" inversesqrt rsqrt ", "1 / sqrt(x)."},
    {" rcp ", "1 / x."},
    {" abs ", "The value without its sign."},
    {" sign ", "-1, 0 or 1."},
    {" floor ", "Rounds toward negative infinity."},
    {" ceil ", "Rounds toward positive infinity."},
    {" trunc ", "Rounds toward zero."},
    {" round roundEven ", "Rounds to the nearest whole number."},
    {" fract frac ", "x - floor(x)."},
    {" mod ", "x - y * floor(x / y), which has the sign of y."},
    {" fmod ", "x - y * trunc(x / y), which has the sign of x."},
    {" modf ", "Gives the fraction, and stores the whole part."},
    {" min ", "The smaller of each pair of components."},
    {" max ", "The larger of each pair of components."},
    {" clamp ", "Limits the first argument to the range from the second to the third."},
    {" saturate ", "Limits each component to the range from 0 to 1."},
    {" mix lerp ", "x * (1 - a) + y * a, for the arguments x, y and a."},
    {" step ", "0 where the second argument is below the first, and otherwise 1."},
    {" smoothstep ", "Rises smoothly from 0 to 1 as the third argument goes from the first to the second."},
    {" fma mad ", "a * b + c."},
    {" select ", "For each component, the second argument where the first is true, and otherwise the third."},
    {" length ", "The length of a vector. As a method, the number of elements."},
    {" distance ", "length(a - b)."},
    {" dot ", "The sum of the products of the components."},
    {" cross ", "The vector at right angles to both, whose length is the area that they span."},
    {" normalize ", "The vector of length 1 in the same direction. Undefined for a zero vector."},
    {" reflect ", "Mirrors the first vector at a surface whose unit normal is the second."},
    {" refract ", "Bends a unit vector at a surface, given its unit normal and the ratio of the refractive indices."},
    {" faceforward ", "The first vector, negated unless the other two point against each other."},
    {" mul ", "The product of linear algebra. A vector is a row on the left, and a column on the right."},
    {" transpose ", "The matrix with its rows as columns."},
    {" inverse ", "The inverse matrix. Undefined for a singular one."},
    {" any ", "Whether some component is true."},
    {" all ", "Whether every component is true."},
    {" floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat asint asuint asfloat ",
     "The same bits as another type."},
    {" bitCount countbits ", "The number of bits that are set."},
    {" findLSB firstbitlow ", "The position of the lowest bit that is set; all ones if there is none."},
    {" findMSB firstbithigh ",
     "The position of the highest bit that is set, or for a negative number clear; all ones if there is none."},
    {" bitfieldExtract ", "Takes a value, the lowest bit of the field, and its number of bits."},
    {" bitfieldInsert ", "Takes a value, the new field, its lowest bit, and its number of bits."},
    {" packHalf2x16 ", "Two 16-bit floats in one word, the first in the low half."},
    {" f32tof16 f16tof32 ", "Converts between a float and a 16-bit float in the low half of a word."},
    {" dFdx dFdxFine dFdxCoarse ddx ddx_fine ddx_coarse ", "The change from this pixel to its neighbour in x."},
    {" dFdy dFdyFine dFdyCoarse ddy ddy_fine ddy_coarse ", "The change from this pixel to its neighbour in y."},
    {" fwidth ", "The sum of the absolute changes toward the neighbours in x and y."},
    {" clip ", "Discards the pixel if any component is negative."},
    {" texture Sample ", "Filters at a coordinate, with a level of detail from its derivatives."},
    {" textureLod SampleLevel ", "Filters at a coordinate, in a given level of detail."},
    {" textureGrad SampleGrad ", "Filters at a coordinate, with a level of detail from given derivatives."},
    {" textureProj ", "Divides the coordinate by its last component, and filters there."},
    {" SampleCmp SampleCmpLevelZero ", "Compares texels with a reference, and filters the outcomes."},
    {" textureGather Gather GatherRed GatherGreen GatherBlue GatherAlpha ",
     "One component of each of the four texels that a bilinear filter would read."},
    {" texelFetch imageLoad ", "Reads one texel by its integer coordinate, unfiltered."},
    {" imageStore ", "Writes one texel by its integer coordinate."},
    {" textureSize imageSize ", "The size in texels, with the number of layers last."},
    {" atomicAdd atomicMin atomicMax atomicAnd atomicOr atomicXor atomicExchange InterlockedAdd InterlockedMin "
     "InterlockedMax InterlockedAnd InterlockedOr InterlockedXor InterlockedExchange ",
     "Changes memory in one indivisible step, and gives what it held before."},
    {" atomicCompSwap InterlockedCompareExchange ",
     "Stores the last value if memory holds the one before it, and gives what it held."},
    {" barrier GroupMemoryBarrierWithGroupSync ",
     "Waits for the whole workgroup, whose writes to shared memory can then be read."},
    {" nonuniformEXT NonUniformResourceIndex ", "Says that an index into resources may differ between invocations."},
    {" subgroupBallot WaveActiveBallot ", "A bit for each active invocation of the subgroup whose argument is true."},
    {" subgroupAdd WaveActiveSum ", "The sum over the active invocations of the subgroup."},
    {" subgroupExclusiveAdd WavePrefixSum ", "The sum over the active invocations before this one in the subgroup."},
    {" subgroupBroadcastFirst WaveReadLaneFirst ", "The value of the first active invocation of the subgroup."},
    {" subgroupElect WaveIsFirstLane ", "True in the first active invocation of the subgroup only."},
    {" gl_Position ", "The vertex's position in clip space."},
    {" gl_FragCoord ", "The fragment's position in pixels, its depth, and 1 / w."},
    {" gl_FragDepth ", "Replaces the fragment's depth."},
    {" gl_FrontFacing ", "Whether the primitive faces the viewer."},
    {" gl_VertexIndex ", "The vertex's index, with the draw's first vertex added."},
    {" gl_InstanceIndex ", "The instance's index, with the draw's first instance added."},
    {" gl_GlobalInvocationID ", "gl_WorkGroupID * gl_WorkGroupSize + gl_LocalInvocationID."},
    {" gl_LocalInvocationID gl_LocalInvocationIndex ", "The invocation's place in its workgroup."},
    {" gl_WorkGroupID ", "The workgroup's place in the dispatch."},
};

}  // namespace

std::string_view summaryOf(std::string_view name) {
  const std::string wanted = format(" {} ", name);
  for (const auto& [names, summary] : kSummaries) {
    if (names.find(wanted) != std::string_view::npos) return summary;
  }
  return "";
}

}  // namespace spry::ide

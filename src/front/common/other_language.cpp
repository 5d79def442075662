#include "front/common/other_language.h"

#include <algorithm>
#include <span>

namespace spry {
namespace {

struct Pair {
  std::string_view hlsl;
  std::string_view glsl;
};

// These hold in both directions. The first row that has a name counts.
// clang-format off
constexpr Pair kPairs[] = {
    {"lerp", "mix"}, {"frac", "fract"}, {"rsqrt", "inversesqrt"}, {"mad", "fma"}, {"atan2", "atan"},
    {"round", "roundEven"}, {"ddx", "dFdx"}, {"ddy", "dFdy"}, {"ddx_fine", "dFdxFine"}, {"ddy_fine", "dFdyFine"},
    {"ddx_coarse", "dFdxCoarse"}, {"ddy_coarse", "dFdyCoarse"}, {"countbits", "bitCount"},
    {"reversebits", "bitfieldReverse"}, {"firstbithigh", "findMSB"}, {"firstbitlow", "findLSB"},
    {"asuint", "floatBitsToUint"}, {"asint", "floatBitsToInt"}, {"asfloat", "uintBitsToFloat"},
    {"asfloat", "intBitsToFloat"}, {"f32tof16", "packHalf2x16"}, {"f16tof32", "unpackHalf2x16"},
    {"InterlockedAdd", "atomicAdd"}, {"InterlockedMin", "atomicMin"}, {"InterlockedMax", "atomicMax"},
    {"InterlockedAnd", "atomicAnd"}, {"InterlockedOr", "atomicOr"}, {"InterlockedXor", "atomicXor"},
    {"InterlockedExchange", "atomicExchange"}, {"InterlockedCompareExchange", "atomicCompSwap"},
    {"GroupMemoryBarrierWithGroupSync", "barrier"}, {"GroupMemoryBarrier", "memoryBarrierShared"},
    {"AllMemoryBarrier", "memoryBarrier"}, {"DeviceMemoryBarrier", "memoryBarrierBuffer"},
    {"WaveActiveSum", "subgroupAdd"}, {"WaveActiveMin", "subgroupMin"}, {"WaveActiveMax", "subgroupMax"},
    {"WaveActiveBallot", "subgroupBallot"}, {"WaveActiveAnyTrue", "subgroupAny"}, {"WaveActiveAllTrue", "subgroupAll"},
    {"WaveIsFirstLane", "subgroupElect"}, {"WaveReadLaneFirst", "subgroupBroadcastFirst"},
    {"WaveReadLaneAt", "subgroupShuffle"}, {"WavePrefixSum", "subgroupExclusiveAdd"},
    {"NonUniformResourceIndex", "nonuniformEXT"}, {"TraceRay", "traceRayEXT"},
    {"groupshared", "shared"}, {"nointerpolation", "flat"}, {"globallycoherent", "coherent"},
    {"Texture1D", "sampler1D"}, {"Texture2D", "sampler2D"}, {"Texture3D", "sampler3D"}, {"TextureCube", "samplerCube"},
    {"Texture2DArray", "sampler2DArray"}, {"TextureCubeArray", "samplerCubeArray"}, {"Texture2DMS", "sampler2DMS"},
    {"RWTexture1D<float4>", "image1D"}, {"RWTexture2D<float4>", "image2D"}, {"RWTexture3D<float4>", "image3D"},
    {"SamplerState", "sampler"}, {"SamplerComparisonState", "samplerShadow"}, {"SubpassInput", "subpassInput"},
    {"RaytracingAccelerationStructure", "accelerationStructureEXT"},
};

// The semantic that a parameter or result has in place of each variable.
constexpr Pair kSystemValues[] = {
    {"SV_Position", "gl_Position"}, {"SV_Position", "gl_FragCoord"}, {"SV_Target", "gl_FragColor"},
    {"SV_Depth", "gl_FragDepth"}, {"SV_IsFrontFace", "gl_FrontFacing"}, {"SV_VertexID", "gl_VertexIndex"},
    {"SV_VertexID", "gl_VertexID"}, {"SV_InstanceID", "gl_InstanceIndex"}, {"SV_InstanceID", "gl_InstanceID"},
    {"SV_PrimitiveID", "gl_PrimitiveID"}, {"SV_SampleIndex", "gl_SampleID"},
    {"SV_DispatchThreadID", "gl_GlobalInvocationID"}, {"SV_GroupThreadID", "gl_LocalInvocationID"},
    {"SV_GroupID", "gl_WorkGroupID"}, {"SV_GroupIndex", "gl_LocalInvocationIndex"},
};

struct Advice {
  /// Separated by spaces.
  std::string_view names;
  std::string_view text;
};

constexpr Advice kInGlsl[] = {
    {"saturate", "write 'clamp(x, 0.0, 1.0)'"}, {"mul", "write 'a * b'"}, {"rcp", "write '1.0 / x'"},
    {"fmod", "use 'mod', which has the sign of the divisor, or 'x - y * trunc(x / y)'"},
    {"log10", "write 'log(x) / log(10.0)'"}, {"sincos", "call 'sin' and 'cos'"},
    {"clip", "write 'if (x < 0.0) discard;'"}, {"select", "use 'mix' with the condition last, or '?:'"},
    {"isfinite", "write '!isinf(x) && !isnan(x)'"}, {"half min16float", "write 'float' or 'mediump float'"},
    {"static", "leave it out: a global belongs to its invocation, and 'const' makes a constant"},
    {"inline", "leave it out"}, {"unsigned dword", "write 'uint'"},
    {"cbuffer ConstantBuffer", "write 'layout(binding = 0) uniform Name { ... };'"},
    {"StructuredBuffer RWStructuredBuffer ByteAddressBuffer RWByteAddressBuffer",
     "write 'layout(binding = 0) buffer Name { uint items[]; };'"},
    {"numthreads", "write 'layout(local_size_x = 8, local_size_y = 8) in;'"},
    {"register", "write 'layout(binding = 0)' before the declaration"},
    {"unroll loop branch flatten", "attributes have double brackets, and need GL_EXT_control_flow_attributes"},
    {"texture1D texture2D texture3D textureCube texture2DArray texture2DRect shadow2D tex1D tex2D tex3D texCUBE .Sample "
     ".SampleBias .SampleCmp", "use 'texture(sampler, coordinate)'"},
    {"texture1DLod texture2DLod texture3DLod textureCubeLod texture2DLodEXT textureCubeLodEXT tex2Dlod .SampleLevel",
     "use 'textureLod(sampler, coordinate, level)'"},
    {"texture1DProj texture2DProj texture3DProj shadow2DProj tex2Dproj", "use 'textureProj(sampler, coordinate)'"},
    {"texture2DGradEXT tex2Dgrad .SampleGrad", "use 'textureGrad(sampler, coordinate, dx, dy)'"},
    {".Load", "use 'texelFetch' or 'imageLoad'"}, {".Gather", "use 'textureGather'"},
    {".GetDimensions", "use 'textureSize', 'imageSize' or '.length()'"},
};

constexpr Advice kInHlsl[] = {
    {"mod", "use 'fmod', which has the sign of the dividend, or 'x - y * floor(x / y)'"},
    {"texture texture2D textureCube", "write 'image.Sample(state, coordinate)'"},
    {"textureLod", "write 'image.SampleLevel(state, coordinate, level)'"},
    {"textureGrad", "write 'image.SampleGrad(state, coordinate, dx, dy)'"},
    {"textureGather", "write 'image.Gather(state, coordinate)'"},
    {"texelFetch imageLoad", "write 'image[coordinate]' or 'image.Load(coordinate)'"},
    {"imageStore", "write 'image[coordinate] = value'"},
    {"textureSize imageSize", "write 'image.GetDimensions(width, height)'"},
    {"lessThan", "'<' compares by component"}, {"lessThanEqual", "'<=' compares by component"},
    {"greaterThan", "'>' compares by component"}, {"greaterThanEqual", "'>=' compares by component"},
    {"equal", "'==' compares by component"}, {"notEqual", "'!=' compares by component"},
    {"not", "'!' works by component"}, {"matrixCompMult", "'*' multiplies by component"},
    {"inverse", "HLSL has none, so pass the inverse in"},
    {"highp mediump lowp precision", "leave it out: 'min16float' is a float of lower precision"},
    {"varying attribute", "inputs and outputs are the entry point's parameters and result"},
    {"buffer", "use 'RWStructuredBuffer<T>'"},
};

// What stands before the sizes in the names of vectors and matrices.
constexpr Pair kPrefixes[] = {
    {"float", ""}, {"int", "i"}, {"uint", "u"}, {"bool", "b"}, {"double", "d"}, {"half", ""}, {"min16float", ""},
    {"float16_t", "f16"}, {"int64_t", "i64"}, {"uint64_t", "u64"}, {"int16_t", "i16"}, {"uint16_t", "u16"},
};
// clang-format on

bool isSize(char digit) { return digit >= '2' && digit <= '4'; }
bool isOneSize(std::string_view text) { return text.size() == 1 && isSize(text[0]); }
bool isTwoSizes(std::string_view text) {
  return text.size() == 3 && isSize(text[0]) && text[1] == 'x' && isSize(text[2]);
}

std::string glslTypeFor(std::string_view name) {
  for (const auto& [hlsl, glsl] : kPrefixes) {
    std::string_view sizes = name;
    if (!consumePrefix(sizes, hlsl)) continue;
    if (isOneSize(sizes)) return format("{}vec{}", glsl, sizes);
    const bool hasMatrices = glsl.empty() || glsl == "d" || glsl == "f16";
    if (isTwoSizes(sizes) && hasMatrices) return format("{}mat{}", glsl, sizes.substr(0, sizes[0] == sizes[2] ? 1 : 3));
  }
  return "";
}

std::string hlslTypeFor(std::string_view name) {
  for (const auto& [hlsl, glsl] : kPrefixes) {
    std::string_view sizes = name;
    if (!consumePrefix(sizes, glsl)) continue;
    if (consumePrefix(sizes, "vec")) return isOneSize(sizes) ? format("{}{}", hlsl, sizes) : "";
    if (!consumePrefix(sizes, "mat")) continue;
    if (isOneSize(sizes)) return format("{}{}x{}", hlsl, sizes, sizes);
    if (isTwoSizes(sizes)) return format("{}{}", hlsl, sizes);
  }
  return "";
}

Hint findAdvice(std::span<const Advice> table, std::string_view name) {
  for (const auto& [names, text] : table) {
    if (format(" {} ", names).find(format(" {} ", name)) != std::string::npos) return {format("; {}", text)};
  }
  return {};
}

}  // namespace

Hint adviceInGlsl(std::string_view name) {
  std::string spelling = glslTypeFor(name);
  const auto hlslName = [](const Pair& pair) { return pair.hlsl.substr(0, pair.hlsl.find('<')); };
  if (const Pair* pair = std::ranges::find(kPairs, name, hlslName); pair != std::end(kPairs)) spelling = pair->glsl;
  if (!spelling.empty()) return {format("; that is HLSL, and GLSL has '{}'", spelling), name, spelling};
  const auto lowerName = [](const Pair& pair) { return toLower(pair.hlsl); };
  const Pair* value = std::ranges::find(kSystemValues, toLower(name), lowerName);
  if (value == std::end(kSystemValues)) return findAdvice(kInGlsl, name);
  return {value->glsl == "gl_FragColor" ? "; declare an output, as in 'layout(location = 0) out vec4 color;'"
                                        : format("; GLSL has the variable '{}'", value->glsl)};
}

Hint adviceInHlsl(std::string_view name) {
  std::string spelling = hlslTypeFor(name);
  if (const Pair* pair = std::ranges::find(kPairs, name, &Pair::glsl); pair != std::end(kPairs)) spelling = pair->hlsl;
  if (!spelling.empty()) return {format("; that is GLSL, and HLSL has '{}'", spelling), name, spelling};
  const Pair* value = std::ranges::find(kSystemValues, name, &Pair::glsl);
  if (value == std::end(kSystemValues)) return findAdvice(kInHlsl, name);
  return {format("; in HLSL this is a parameter or result of the entry point, with ': {}'", value->hlsl)};
}

}  // namespace spry

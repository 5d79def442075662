// Words of both languages that the mutator brings into a shader. Each list is separated by spaces.
#pragma once

#include <string_view>

namespace spry::test {

inline constexpr std::string_view kStages = "vert tesc tese geom frag comp rgen rint rahit rchit rmiss rcall task mesh";
inline constexpr std::string_view kLetters = "- o n ng g l r nr s gs c";
inline constexpr std::string_view kOperators = "+ - * / % << >> & | ^ && || ^^ == != < >= , = += *= /= <<=";
inline constexpr std::string_view kPostfixes = "[2] [] [0] [1][1] [3][2] .x .xy .yx .xx ._m01 .length() ++";
inline constexpr std::string_view kLayouts =
    "location=0 location=4 component=1 index=1 set=1 binding=1 offset=4 align=32 input_attachment_index=0 "
    "constant_id=1 stream=1 xfb_buffer=1 xfb_offset=4 xfb_stride=64 std140 std430 scalar row_major push_constant "
    "rgba8 r32ui r32f buffer_reference";

struct Dialect {
  std::string_view types;
  std::string_view qualifiers;
};

inline constexpr Dialect kGlsl{
    "float int uint bool double vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec4 bvec2 bvec3 dvec2 dvec4 mat2 mat3 mat4 "
    "mat2x3 dmat2 float16_t f16vec2 int8_t uint8_t int16_t uint16_t int64_t uint64_t u64vec2 i16vec2 nonuniformEXT",
    "const in out inout uniform buffer shared flat patch readonly writeonly precise invariant highp mediump coherent "
    "volatile restrict centroid sample noperspective nonuniformEXT perprimitiveEXT pervertexEXT"};

inline constexpr Dialect kHlsl{
    "float int uint bool double half float1 float2 float3 float4 int2 uint3 uint4 bool2 half4 double2 min16float "
    "float1x1 float1x3 float2x2 float3x4 float4x4 int2x3 bool2x2 float16_t int16_t2 uint64_t",
    "const static in out inout uniform groupshared precise nointerpolation centroid sample row_major column_major "
    "globallycoherent snorm"};

/// One member of a family can usually stand for another.
inline constexpr std::string_view kFamilies[] = {
    kOperators,
    "0 1 2 3 4 5 8 16 -1 1u 0u 1.0 0.5 0.0 1.0lf true false 32 65536 0x7FFFFFFF",
    "float int uint bool double",
    "vec2 ivec2 uvec2 bvec2 dvec2",
    "vec3 ivec3 uvec3 bvec3 dvec3",
    "vec4 ivec4 uvec4 bvec4 dvec4",
    "float2 int2 uint2 bool2 half2 double2 float1x2",
    "float3 int3 uint3 bool3 half3 double3 float3x1",
    "float4 int4 uint4 bool4 half4 double4 float2x2",
    "140 150 330 400 420 430 450 460",
    "100 300 310 320",
    "break continue return discard",
    "x y z w xy yx xyz zyx xx xyzw",
    "std140 std430 scalar row_major push_constant",
    "location binding set offset component index constant_id",
    "sampler1D sampler2D sampler3D samplerCube sampler2DShadow sampler2DArray isampler2D sampler2DMS samplerBuffer "
    "samplerCubeShadow samplerCubeArray texture2D texture2DArray textureBuffer image2D uimage2D image2DMS imageBuffer "
    "sampler samplerShadow subpassInput atomic_uint accelerationStructureEXT rayQueryEXT",
    "Texture1D Texture2D Texture3D TextureCube Texture2DArray Texture2DMS RWTexture2D Buffer RWBuffer SubpassInput",
    "StructuredBuffer RWStructuredBuffer AppendStructuredBuffer ConstantBuffer TextureBuffer",
    "SamplerState SamplerComparisonState ByteAddressBuffer RWByteAddressBuffer RaytracingAccelerationStructure",
    "struct cbuffer tbuffer class namespace",
};

}  // namespace spry::test

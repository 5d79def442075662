#version 460
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// RUN: --target-env vulkan1.3
layout(binding = 0) buffer Data { bf16vec2 pair; bfloat16_t single; uint16_t bits; float wide; };
void main() {
  wide = float(single);
  pair = bf16vec2(vec2(wide));
  single = dot(pair, pair);
  bits = bfloat16BitsToUintEXT(single);
}
// CHECK: OpCapability BFloat16TypeKHR
// CHECK: OpCapability BFloat16DotProductKHR
// CHECK: OpMemberDecorate %Data 2 Offset 6
// CHECK: OpTypeFloat 16 BFloat16KHR
// CHECK: OpFConvert %float
// CHECK: OpDot
// CHECK: OpBitcast %ushort

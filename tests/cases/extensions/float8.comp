#version 460
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e5m2 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// RUN: --target-env vulkan1.3
layout(binding = 0) buffer Data { floate4m3_t fine; floate5m2_t coarse; float wide; };
void main() {
  wide = float(fine);
  saturatedConvertEXT(coarse, wide);
  fine = floate4m3_t(1.5);
}
// CHECK: OpCapability Float8EXT
// CHECK: OpMemberDecorate %Data 1 Offset 1
// CHECK: SaturatedToLargestFloat8NormalConversionEXT
// CHECK: OpTypeFloat 8 Float8E4M3EXT
// CHECK: OpTypeFloat 8 Float8E5M2EXT
// CHECK: 0x1.8p+0
// CHECK: OpFConvert %float

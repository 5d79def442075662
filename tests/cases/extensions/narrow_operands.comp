// RUN: -V --target-env vulkan1.3
// CHECK: OpCapability Int8
// CHECK: OpFMul %float
// CHECK: OpFConvert %float
// CHECK: OpConvertFToU %uint
#version 450
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_EXT_shader_subgroup_extended_types_int8 : require
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_ue8m0 : require
layout(binding = 0) buffer Data { int8_t small; bfloat16_t half16; floatue8m0_t scale; uint result; };
void main() {
  half16 = dot(half16, half16);
  result = uint(scale);
  if (subgroupAllEqual(small)) result = 0u;
}

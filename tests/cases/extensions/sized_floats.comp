#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
// RUN: --target-env vulkan1.2
layout(binding = 0) buffer Data { f16vec3 direction; float16_t scale; float64_t wide; f16mat2 turn; };
void main() {
  direction = normalize(direction) * 1.5hf;
  wide = scale;
  direction.xy = turn * direction.xy;
}
// CHECK: OpCapability Float16
// CHECK: OpMemberDecorate %Data 1 Offset 6
// CHECK: OpMemberDecorate %Data 2 Offset 8
// CHECK: OpMemberDecorate %Data 3 MatrixStride 4
// CHECK: OpConstant %half 0x1.8p+0
// CHECK: Normalize
// CHECK: OpVectorTimesScalar %v3half
// CHECK: OpFConvert %double
// CHECK: OpMatrixTimesVector %v2half

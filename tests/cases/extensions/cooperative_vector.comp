#version 460
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// RUN: --target-env vulkan1.3
layout(binding = 0) buffer Data { float16_t values[]; };
void main() {
  coopvecNV<float16_t, 8> features;
  coopvecNV<float16_t, 6> result;
  coopVecLoadNV(features, values, 0);
  coopVecMatMulNV(result, features, gl_ComponentTypeFloat16NV, values, 64, gl_ComponentTypeFloat16NV, 6, 8,
                  gl_CooperativeVectorMatrixLayoutRowMajorNV, false, 16);
  coopVecStoreNV(max(result, coopvecNV<float16_t, 6>(0)), values, 256);
}
// CHECK: OpCapability CooperativeVectorNV
// CHECK: OpCooperativeVectorLoadNV
// CHECK: OpCooperativeVectorMatrixMulNV
// CHECK: FMax
// CHECK: OpCooperativeVectorStoreNV

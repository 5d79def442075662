#version 460
// RUN: --target-env vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_bfloat16 : require
#extension GL_ARM_tensors : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float values[]; };
layout(binding = 1) uniform tensorARM<bfloat16_t, 1> weights;  // error: unavailable "GL_ARM_tensors_bfloat16"
layout(binding = 2) readonly uniform tensorARM<float, 1> biases;
void main() {
  coopvecNV<float, 8> wide;
  coopvecNV<float16_t, 8> narrow;
  coopVecLoadNV(wide, values, 16ul);  // error: unavailable "64-bit offset"
  coopVecLoadNV(wide, values, 1.5);  // error: no-matching-overload "offset"
  coopVecOuterProductAccumulateNV(wide, narrow, values, 0, 16, 0, 0);  // error: no-matching-overload "same components"
  coopVecReduceSumAccumulateNV(vec4(1.0), values, 0);  // error: unavailable "ordinary vector"
  coopmat<bfloat16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> brain;
  brain + brain;  // error: operand-types
  -brain;  // error: operand-types
}

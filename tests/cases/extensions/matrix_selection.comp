// RUN: -V --target-env vulkan1.3
// CHECK: OpCapability CooperativeMatrixConversions
// CHECK-NOT: OpSelect %
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_float_e4m3 : require
void main() {
#define SUMS coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
  SUMS a = SUMS(0), b = SUMS(1);
  coopmat<floate4m3_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> narrow;
  saturatedConvertEXT(narrow, gl_LocalInvocationIndex > 0u ? a : b);
}

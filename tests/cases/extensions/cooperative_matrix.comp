#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// RUN: --target-env vulkan1.3
layout(local_size_x = 32) in;
layout(constant_id = 0) const int kDepth = 16;
layout(binding = 0) buffer Data { int8_t factors[512]; int sums[]; };
void main() {
  coopmat<int8_t, gl_ScopeSubgroup, 16, kDepth, gl_MatrixUseA> a;
  coopmat<uint8_t, gl_ScopeSubgroup, kDepth, 8, gl_MatrixUseB> b =
      coopmat<uint8_t, gl_ScopeSubgroup, kDepth, 8, gl_MatrixUseB>(1);
  coopMatLoad(a, factors, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
  coopmat<int, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator> c =
      coopmat<int, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator>(0);
  c = coopMatMulAdd(a, b, c) * 2;
  for (int i = 0; i < c.length(); ++i) c[i] += 1;
  coopMatStore(c, sums, 0, 8, gl_CooperativeMatrixLayoutColumnMajor);
}
// CHECK: OpCapability CooperativeMatrixKHR
// CHECK: OpTypeCooperativeMatrixKHR %uchar
// CHECK: %kDepth
// CHECK: OpCooperativeMatrixLoadKHR
// CHECK: OpCooperativeMatrixMulAddKHR
// CHECK: MatrixASignedComponentsKHR|MatrixCSignedComponentsKHR|MatrixResultSignedComponentsKHR
// CHECK: OpMatrixTimesScalar
// CHECK: OpCooperativeMatrixLengthKHR
// CHECK: OpCooperativeMatrixStoreKHR

#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_spirv_intrinsics : require
// RUN: --target-env vulkan1.3
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { uint words[]; };
#define MATRIX(use) coopmat<spirv_type(capabilities = [9], id = 22, 16), gl_ScopeSubgroup, 16, 16, gl_MatrixUse##use>
void main() {
  MATRIX(A) a;
  MATRIX(B) b;
  MATRIX(Accumulator) c;
  coopMatLoad(a, words, 0, 8, 0);
  coopMatLoad(b, words, 128, 8, 0);
  coopMatLoad(c, words, 256, 8, 0);
  c[c.length() - 1] = a[1];
  coopMatStore(coopMatMulAdd(a, b, c), words, 0, 8, 0);
}
// CHECK: OpTypeCooperativeMatrixKHR %half
// CHECK: OpCooperativeMatrixMulAddKHR

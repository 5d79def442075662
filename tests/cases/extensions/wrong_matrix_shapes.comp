#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
// RUN: --target-env vulkan1.3
#define MATRIX(rows, columns, use) coopmat<float, gl_ScopeSubgroup, rows, columns, gl_MatrixUse##use>
void main() {
  MATRIX(16, 8, A) a = MATRIX(16, 8, A)(1);
  MATRIX(16, 4, Accumulator) c = MATRIX(16, 4, Accumulator)(0);
  coopMatMulAdd(a, MATRIX(8, 4, B)(1), c);
  coopMatMulAdd(a, MATRIX(16, 4, B)(1), c);  // error: matrix-shapes
  coopMatMulAdd(a, MATRIX(8, 8, B)(1), c);  // error: matrix-shapes
  coopMatMulAdd(a, MATRIX(8, 4, A)(1), c);  // error: matrix-shapes
}

#version 450
// RUN: --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#define MATRIX(rows, columns, use) coopmat<float, gl_ScopeSubgroup, rows, columns, gl_MatrixUse##use>(1.0)
void main() {
  coopMatMulAdd(MATRIX(16, 8, A), MATRIX(8, 4, B), MATRIX(16, 4, Accumulator));
  coopMatMulAdd(MATRIX(16, 8, A), MATRIX(4, 8, B), MATRIX(16, 8, Accumulator));  // error: matrix-shapes
  coopmat<float, gl_ScopeSubgroup, 16> tooFew;  // error: type-arguments
  coopmat<bool, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> flags;  // error: type-arguments "components"
}

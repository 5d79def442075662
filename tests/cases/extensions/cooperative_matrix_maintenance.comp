#version 460
#extension GL_EXT_cooperative_matrix_maintenance1 : require
#extension GL_KHR_memory_scope_semantics : require
// RUN: --target-env vulkan1.3
layout(local_size_x = 32) in;
#define MATRIX(rows, columns, use) coopmat<float, gl_ScopeSubgroup, rows, columns, gl_MatrixUse##use>
layout(binding = 0) buffer Data { uvec2 where; };

float add(const in float a, const in float b) { return a + b; }
float scale(const in uint row, const in uint column, const in float x, const in float by) { return x * by; }

void main() {
  MATRIX(16, 8, Accumulator) sums = MATRIX(16, 8, Accumulator)(1);
  MATRIX(8, 16, B) turned;
  coopMatReduceEXT(sums, sums, gl_CooperativeMatrixReduceColumnEXT, add);
  coopMatPerElementEXT(sums, sums, scale, 2.0);
  coopMatTransposeEXT(turned, sums);
  where = coopMatGetCoordinateEXT(MATRIX(16, 8, A)(sums), 3);
}
// CHECK-NOT: SPV_NV
// CHECK: CooperativeMatrixTransposeEXT
// CHECK: Column %add
// CHECK: OpCooperativeMatrixPerElementOp
// CHECK: OpCooperativeMatrixConvert
// CHECK: OpCooperativeMatrixGetCoordinateEXT

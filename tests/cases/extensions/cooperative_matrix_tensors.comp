#version 460
#extension GL_NV_cooperative_matrix2 : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
// RUN: --target-env vulkan1.3
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { float values[]; };
float larger(const in float a, const in float b) { return max(a, b); }
float scaled(const in uint row, const in uint column, const in float value) { return value * row; }
void main() {
  tensorLayoutNV<2> plane = createTensorLayoutNV(2);
  plane = setTensorLayoutDimensionNV(plane, 32, 32);
  coopmat<float, gl_ScopeWorkgroup, 32, 32, gl_MatrixUseAccumulator> tile, result;
  tile = coopmat<float, gl_ScopeWorkgroup, 32, 32, gl_MatrixUseAccumulator>(0);
  coopMatLoadTensorNV(tile, values, 0, plane);
  coopMatReduceNV(result, tile, gl_CooperativeMatrixReduceRowNV, larger);
  coopMatPerElementNV(result, result, scaled);
  coopMatStoreTensorNV(result, values, 0, plane);
}
// CHECK: OpCreateTensorLayoutNV
// CHECK: OpTensorLayoutSetDimensionNV
// CHECK: OpCooperativeMatrixLoadTensorNV
// CHECK: OpCooperativeMatrixReduce
// CHECK: Row %larger
// CHECK: OpCooperativeMatrixPerElementOp
// CHECK: %scaled
// CHECK: OpCooperativeMatrixStoreTensorNV

#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
// RUN: --target-env vulkan1.3
layout(local_size_x_id = 0) in;
// The workgroup's size must be defined before a matrix type that depends on it.
void main() { coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseA> tile; tile[0] = 1; }
// CHECK: LocalSizeId
// CHECK: OpSpecConstant %uint 1
// CHECK: OpTypeCooperativeMatrixKHR

#version 460
#extension GL_EXT_cooperative_matrix_maintenance1 : require
#extension GL_NV_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require  // error: spirv-too-old
#extension GL_KHR_memory_scope_semantics : require
// RUN: --target-env vulkan1.2
coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator> sums;
coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> a;
coopmat<float, gl_ScopeSubgroup, 8, 16, gl_MatrixUseB> b;
coopmat<float, gl_ScopeDevice, 8, 8, gl_MatrixUseA> wide;  // error: type-arguments "scope"
fcoopmatNV<32, gl_ScopeSubgroup, 8, 8> old;
void main() {
  coopMatTransposeEXT(a, sums);  // error: matrix-shapes
  coopMatTransposeEXT(b, a);  // error: matrix-shapes
  coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseB>(a);  // error: constructor-arguments
  old * old;  // error: operand-types
}

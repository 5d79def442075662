// RUN: -V --target-env vulkan1.3 -Wno-extra
#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(constant_id = 0) const int kUse = gl_MatrixUseB;
void main() {
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> a;
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB> b;
  coopmat<float, gl_ScopeSubgroup, 8, 8, kUse> open;
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> c;
  coopMatMulAdd(a, open, c);  // warning: matrix-shapes "argument 2"
  coopMatMulAdd(a, b, open);  // warning: matrix-shapes "argument 3"
}

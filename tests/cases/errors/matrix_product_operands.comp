// RUN: -V --target-env vulkan1.3
#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_long_vector : require
#extension GL_EXT_float_e5m2 : require
void main() {
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> a;
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB> b;
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> c;
  coopMatMulAdd(a, b, c, gl_MatrixOperandsSaturatingAccumulation);
  coopMatMulAdd(a, b, c, 32);  // error: argument-out-of-range
  vector<floate5m2_t, 5> bytes;
  bytes == bytes;  // error: operand-types
}

// RUN: -V --target-env vulkan1.3
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_vector : require
#extension GL_QCOM_cooperative_matrix_conversion : require
#extension GL_ARM_tensors : require
layout(binding = 0) buffer Data { mat2 squares[4]; float values[]; };
layout(binding = 1) uniform tensorARM<float, 1> tensor;
float sum(const float a, const float b) { return a + b; }
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> total;
  coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> a;
  coopMatLoad(a, squares, 0, 8, 0);  // error: no-matching-overload "scalars or vectors"
  coopMatLoad(a, values, 0, 8, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);  // error: argument-out-of-range
  coopMatReduceNV(a, a, gl_CooperativeMatrixReduceRowNV, sum);  // error: matrix-shapes
  coopMatReduceNV(total, total, gl_CooperativeMatrixReduce2x2NV, sum);  // error: matrix-shapes
  coopMatReduceNV(total, total, 5, sum);  // error: argument-out-of-range

  coopvecNV<float, 4> four;
  coopvecNV<double, 4> wide;
  vec4 plain;
  coopVecMatMulNV(four, four, 1, values, 0, 1, 4, 5, 0, false, 16);  // error: matrix-shapes
  coopVecMatMulNV(wide, four, 1, values, 0, 1, 4, 4, 0, false, 16);  // error: no-matching-overload "32"
  lessThan(four, four);  // error: no-matching-overload
  coopVecLoadNV(plain, values, 0);  // error: no-matching-overload "cooperative vector"

  float row[8];
  uint words[4];
  vectorToCoopmatQCOM(row, a);
  vectorToCoopmatQCOM(row, total);  // error: matrix-shapes "one row"
  bitcastQCOM(row, words);  // error: no-matching-overload "bytes"
  extractSubArrayQCOM(row, 0u, words);  // error: no-matching-overload "same elements"

  tensorReadARM(tensor, uint[](0u), values);  // error: incomplete-value
  tensorReadARM(tensor, uint[](0u), row, 4u);  // error: argument-out-of-range
}

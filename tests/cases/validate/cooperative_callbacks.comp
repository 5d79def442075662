#version 450
// RUN: --target-env vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_matrix_decode_vector : require
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float values[]; };
layout(buffer_reference) buffer Packed { float value; };
float decode(const Packed p, const uint block[2], const uint within[2]) { return p.value; }
vec2 decodePair(const Packed p, const uint block[2], const uint within[2]) { return vec2(p.value); }
vec3 decodeThree(const Packed p, const uint block[2], const uint within[2]) { return vec3(p.value); }
float sum(const float a, const float b) { return a + b; }
float loose(float a, float b) { return a + b; }
float scale(const uint row, const uint column, const float x, const float by) { return x * by; }
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator> narrow;
  tensorLayoutNV<2> shape = createTensorLayoutNV(2);
  coopMatLoadTensorNV(m, values, 0, shape, decode, decodePair);
  coopMatLoadTensorNV(m, values, 0, shape, decodePair);  // error: callback-signature "'float decodePair("
  coopMatLoadTensorNV(m, values, 0, shape, decode, decodeThree);  // error: callback-signature "2, 4 or 8"
  coopMatLoadTensorNV(m, values, 0, shape, sum);  // error: callback-signature "buffer reference"
  tensorViewNV<2, false> view = createTensorViewNV(2, false);
  coopMatLoadTensorNV(m, values, 0, shape, view, decode, decodePair);
  coopMatLoadTensorNV(m, values, 0, shape, decode, view);  // error: no-matching-overload "one view"
  coopMatLoadTensorNV(m, values, 0, shape, decode, decodePair, decodePair);  // error: no-matching-overload "two"
  coopMatStoreTensorNV(m, values, 0, shape, view, view);  // error: no-matching-overload "one view"
  coopMatReduceNV(m, m, gl_CooperativeMatrixReduceRowNV, sum);
  coopMatReduceNV(m, m, gl_CooperativeMatrixReduceRowNV, loose);  // error: callback-signature "const in float"
  coopMatPerElementNV(m, m, scale, 2.0);
  coopMatPerElementNV(m, m, scale, m);
  coopMatPerElementNV(m, m, scale);  // error: callback-signature
  coopMatPerElementNV(narrow, m, scale, 2.0);  // error: matrix-shapes
}

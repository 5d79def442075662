#version 450
void main() {
  float array[3] = float[](1, 2, 3);
  vec2 v = vec2(0);
  mat2x4 m = mat2x4(1);
  float f = array[2] + v[1] + m[1][3];
  f = array[3];  // error: index-out-of-range "float[3]"
  f = array[-1];  // error: index-out-of-range
  f = v[2];  // error: index-out-of-range "vec2"
  f = m[2][0];  // error: index-out-of-range
  f = array[1.0];  // error: index-type "float"
  f = array[true];  // error: index-type
  f = array[ivec2(0)];  // error: index-type
  f = f[0];  // error: not-indexable
}

// The indices are no constant expressions, so the shader compiles.
// CHECK: OpCopyObject %int %int_n1
// CHECK: OpCopyObject %int %int_2
#version 450
vec4[2] pair() { return vec4[](vec4(0), vec4(1)); }
void main() {
  vec4 copy[2] = pair();
  gl_Position = copy[(0, -1)] + pair()[(0, 2)];
}

#version 450
struct Box { int content; };
void main() {
  vec2(1) + vec3(1);  // error: operand-types "'vec2' and 'vec3'"
  mat2x3(1) * vec3(1);  // error: operand-types
  mat2x3(1) * mat2x3(1);  // error: operand-types
  1.5 % 2.0;  // error: operand-types
  1.0 << 2;  // error: operand-types
  1 << ivec2(1);  // error: operand-types
  true + true;  // error: operand-types
  1 && true;  // error: operand-types
  vec2(1) < vec2(2);  // error: operand-types
  Box(1) + Box(2);  // error: operand-types
  !1;  // error: operand-types
  !bvec2(true);  // error: operand-types
  ~1.0;  // error: operand-types
  -true;  // error: operand-types
  true ? 1 : vec2(1);  // error: branch-types
  int i = 0;
  i = 1u;  // error: assignment-type "'uint' to 'int'"
  i = true;  // error: assignment-type
}

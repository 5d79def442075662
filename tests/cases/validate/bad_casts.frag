#version 450
#extension GL_NV_explicit_typecast : require
struct Wrapper { int value; };
void main() {
  (Wrapper)1;  // error: not-constructible
  (vec4)vec2(1.0);  // error: constructor-arguments
}

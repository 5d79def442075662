#version 450
struct Pair { int a; vec2 b; };
struct Textured { sampler2D map; };
layout(binding = 0) uniform sampler2D map;
void main() {
  vec3(1, 2);  // error: constructor-arguments "3 components"
  vec2(1, 2, 3);  // error: constructor-arguments "too many"
  vec2();  // error: constructor-arguments
  mat2(mat2(1), 1);  // error: constructor-arguments
  vec2(Pair(1, vec2(0)));  // error: constructor-arguments
  Pair(1);  // error: constructor-arguments
  Pair(1.5, vec2(0));  // error: constructor-arguments "'int'"
  float[3](1, 2);  // error: constructor-arguments
  Textured(map);  // error: not-constructible
}

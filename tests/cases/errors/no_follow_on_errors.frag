#version 450
// What is made from a wrong expression raises nothing more, and each mistake is reported once.
layout(location = 0) out vec4 colour;
void main() {
  vec3 v = normalize(missing.xyz * 2.0)[0] > 1.0 ? vec3(1) : vec3(0);  // error: undeclared-identifier
  colour = vec4(v, missing);
  Unknown u;  // error: unknown-type
  colour.x = u.member + 1.0;
  colour = 1;  // error: assignment-type
}

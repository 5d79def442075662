#version 450
layout(location = 0) out vec4 colour;
void main() {
  color = vec4(1.0);  // error: undeclared-identifier "colour"
}

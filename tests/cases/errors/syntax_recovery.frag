#version 450
layout(location = 0) out vec4 colour;
void first() {
  colour = vec4(1.0;  // error: syntax
  colour = * 2;  // error: syntax
  colour = unknown;  // error: undeclared-identifier
}
void main() {
  first();
  colour = true;  // error: assignment-type
}

#version 450
float grows[];
float typed[];
int typed[2];  // error: redeclaration
void use() {
  grows[4] = 1.0;
  gl_Position = vec4(0);
}
float grows[4];  // error: redeclaration "4"
invariant gl_Position;  // error: redeclaration "before any use"
void main() {}

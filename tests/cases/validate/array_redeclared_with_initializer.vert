#version 120
// RUN: -C
float weights[];
float narrow[];
float peek() { return weights[1] + narrow[2]; }
float weights[] = float[](0.25, 0.75);
float narrow[] = float[](0.25, 0.75);  // error: redeclaration "indexed at 2"
void main() { gl_Position = vec4(weights[2]); }  // error: index-out-of-range

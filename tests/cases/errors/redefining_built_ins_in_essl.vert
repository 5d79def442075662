#version 310 es
float sin(int x) { return 0.0; }  // error: redefinition
void main() {}

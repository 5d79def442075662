#version 450
#extension GL_EXT_function_control_attributes : require
int twice(inline value) { return 2; }  // error: unknown-type
void main() { twice(1); }

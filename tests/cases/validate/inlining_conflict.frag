#version 450
#extension GL_EXT_function_control_attributes : require
[[inline]] int one();
[[noinline]] int one() { return 1; }  // error: prototype-mismatch "inlining"
void main() {}

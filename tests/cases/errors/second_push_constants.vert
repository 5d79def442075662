#version 450
layout(push_constant) uniform First { float a; };
layout(push_constant) uniform Second { float b; };  // error: only-one-per-stage "push_constant"
void main() { gl_Position = vec4(a + b); }

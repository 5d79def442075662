#version 450
layout(location = 0) in vec3 b;
layout(location = 1) in float a;
layout(location = 0) out vec4 color;
void main() { color = vec4(b, a); }

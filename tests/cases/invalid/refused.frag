// RUN: -V
// RUN: -V -w
// RUN: -V -Od
#version 450
layout(binding = 0) uniform sampler2DRect map;  // error: invalid-for-vulkan "--allow-invalid"
layout(location = 0) out vec4 colour;
void main() { colour = texture(map, vec2(1.0)); }

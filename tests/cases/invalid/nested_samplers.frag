// RUN: -V
// CHECK: OpConstant %uint 24
// CHECK: OpAccessChain
// CHECK: %maps %int_21
#version 450
layout(binding = 0) uniform sampler2D maps[2][3][4];
layout(location = 0) out vec4 colour;
void main() { colour = texture(maps[1][2][1], vec2(0.5)); }

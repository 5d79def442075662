// RUN: -V -O
// CHECK: %maps %uint_5
// CHECK: %maps %uint_2
// CHECK: %few %uint_1
#version 450
layout(binding = 0) uniform sampler2D maps[3][2];
layout(binding = 1) uniform sampler2D few[2];
layout(location = 0) out vec4 colour;
vec4 inRow(sampler2D row[2], int i) { return texture(row[i], vec2(0.5)); }
vec4 inAll(sampler2D all[3][2]) { return inRow(all[1], 0); }
void main() { colour = inRow(maps[2], 1) + inAll(maps) + inRow(few, 1); }

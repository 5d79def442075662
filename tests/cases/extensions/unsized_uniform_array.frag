#version 310 es
#extension GL_EXT_uniform_buffer_unsized_array : require
precision highp float;
layout(binding = 0) uniform Palette { float scale; vec4 colors[]; };
layout(location = 0) flat in int which;
layout(location = 0) out vec4 color;
void main() { color = colors[which] * scale; }
// CHECK: OpTypeRuntimeArray %v4float

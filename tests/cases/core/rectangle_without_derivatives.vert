// RUN: -G
// CHECK: OpImageSampleExplicitLod
// CHECK: Grad
#version 450
layout(binding = 0) uniform sampler2DRect map;
void main() { gl_Position = texture(map, vec2(8)); }

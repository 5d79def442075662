#version 450
layout(binding = 0) uniform sampler2D heights;
void main() { gl_Position = texture(heights, vec2(0.5)); }
// CHECK: OpImageSampleExplicitLod
// CHECK: Lod %float_0

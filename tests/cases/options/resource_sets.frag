#version 450
// RUN: -V --rsb frag 4 --rsb Frame 5 6
// CHECK: OpDecorate %plain DescriptorSet 4
// CHECK: OpDecorate %placed DescriptorSet 1
// CHECK: OpDecorate %frame Binding 6
// CHECK: OpDecorate %frame DescriptorSet 5
layout(binding = 0) uniform sampler2D plain;
layout(set = 1, binding = 0) uniform sampler2D placed;
layout(binding = 1) uniform Frame { vec4 value; } frame;
void main() {}

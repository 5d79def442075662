#version 450
// RUN: -V
// RUN: --target-env vulkan1.2
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D maps[];
layout(location = 0) flat in int material;
layout(location = 0) out vec4 colour;
void main() { colour = texture(maps[nonuniformEXT(material)], vec2(0)); }
// CHECK: OpCapability RuntimeDescriptorArray
// CHECK: OpCapability SampledImageArrayNonUniformIndexing
// CHECK: OpDecorate
// CHECK: NonUniform
// CHECK: OpTypeRuntimeArray

// RUN: -V --target-env vulkan1.2
// RUN: -V --target-env vulkan1.2 -O
// RUN: -V --target-env vulkan1.2 -Os
#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform texture2D decals[];
layout(binding = 1) uniform sampler bilinear;
layout(location = 0) flat in uint decal;
layout(location = 0) out vec4 tint;
nonuniformEXT uint chosen() { return decal; }
vec4 look(texture2D picture) { return texture(sampler2D(picture, bilinear), vec2(0.5)); }
void main() {
  uint copy = chosen();
  tint = look(decals[copy]);
}
// The index, the pointer, the image and the sampled image.
// CHECK: OpCapability SampledImageArrayNonUniformIndexing
// CHECK: NonUniform
// CHECK: NonUniform
// CHECK: NonUniform
// CHECK: NonUniform

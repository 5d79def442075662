#version 450
// RUN: -V
// RUN: --target-env vulkan1.3
layout(binding = 0) uniform texture2D maps[2];
layout(binding = 1) uniform sampler filtering;
layout(location = 0) out vec4 colour;
vec4 centre(texture2D map, sampler how) { return texture(sampler2D(map, how), vec2(0.5)); }
void main() { colour = centre(maps[1], filtering); }
// CHECK: OpFunctionCall %v4float
// CHECK: OpFunctionParameter %_ptr_UniformConstant_
// CHECK: OpSampledImage

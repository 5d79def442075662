// RUN: -V -H --allow-invalid
// RUN: -V -H --allow-invalid -Werror
// CHECK: Validation failed
// CHECK: Capability SampledRect
#version 450
layout(binding = 0) uniform sampler2DRect map;  // warning: invalid-for-vulkan "the module is not valid"
layout(location = 0) out vec4 colour;
void main() { colour = texture(map, vec2(1.0)); }

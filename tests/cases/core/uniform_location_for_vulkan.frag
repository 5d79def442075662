#version 450
layout(binding = 0, location = 1) uniform sampler2D map;
void main() { texture(map, vec2(0)); }
// CHECK: OpDecorate %map Binding 0
// CHECK-NOT: Location

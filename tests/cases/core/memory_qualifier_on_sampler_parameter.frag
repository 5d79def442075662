// CHECK-NOT: NonWritable
#version 450
layout(binding = 0) uniform sampler2D map;
vec4 fetch(readonly sampler2D image) { return texture(image, vec2(0)); }
void main() { fetch(map); }

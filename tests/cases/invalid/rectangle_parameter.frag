// RUN: -V --keep-uncalled
// error@3: invalid-for-vulkan "SampledRect"
#version 450
vec4 look(sampler2DRect map) { return texture(map, vec2(1.0)); }
void main() {}

// RUN: --target-env vulkan1.2
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform texture2D map;
layout(binding = 0) uniform sampler filtering;
layout(binding = 1) buffer AsFloats { float floats[]; };
layout(binding = 1) readonly buffer AsWords { uint words[]; };
layout(binding = 2) uniform texture2D heapTextures[];
layout(binding = 2, rgba8) uniform image2D heapImages[];
layout(binding = 3) uniform Used { vec4 used; };
layout(binding = 3) uniform sampler2D unused;
layout(location = 0) out vec4 colour;
vec4 neverCalled() { return texture(unused, vec2(0.5)); }
void main() {
  colour = texture(sampler2D(map, filtering), vec2(floats[0])) + imageLoad(heapImages[words[1]], ivec2(0)) + used;
  colour += texture(sampler2D(heapTextures[words[0]], filtering), vec2(0.5));
}

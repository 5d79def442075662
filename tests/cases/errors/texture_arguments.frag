#version 450
layout(binding = 0) uniform sampler2D map;
layout(binding = 1) uniform texture2D image;
layout(binding = 2) uniform sampler filtering;
layout(location = 0) flat in ivec2 offset;
vec4 lookUp(sampler2D s) { return texture(s, vec2(0)); }
void main() {
  textureOffset(map, vec2(0), ivec2(-8, 7));
  textureOffset(map, vec2(0), ivec2(8, 0));  // error: argument-out-of-range
  textureOffset(map, vec2(0), offset);  // error: argument-not-constant
  textureGatherOffset(map, vec2(0), offset);
  textureGather(map, vec2(0), 4);  // error: argument-out-of-range
  textureGather(map, vec2(0), offset.x);  // error: argument-not-constant
  texture(image, vec2(0));  // error: no-matching-overload
  lookUp(sampler2D(image, filtering));  // error: sampler-not-at-use
  sampler3D(image, filtering);  // error: constructor-arguments
}

// RUN: -V
// RUN: -V -O
#version 450
layout(binding = 0) uniform sampler2D map;
layout(binding = 0) uniform Tint { vec4 tint; };  // error: shared-binding "'map' and 'Tint' both have binding 0 of set 0"
layout(set = 1, binding = 2) uniform Fixed { vec4 a; };
layout(set = 1, binding = 2) buffer Changing { vec4 b; };  // error: shared-binding "--sub or --sbb"
layout(binding = 3) uniform samplerBuffer texels;
layout(binding = 3) uniform sampler2D picture;  // error: shared-binding "--allow-invalid"
layout(location = 0) out vec4 colour;
void main() { colour = texture(map, vec2(0.5)) * tint + a + b + texelFetch(texels, 0) + texture(picture, vec2(0.5)); }

#version 450
#include "palette.glsl"

layout(set = 1, binding = 2) uniform Frame {
  vec2 resolution;
  vec4 tint;
};

layout(location = 0) in vec3 blend;
layout(location = 0) out vec4 pixel;

void main() {
  pixel = vec4(shade(blend, gl_FragCoord.xy / resolution), 1) * tint;
}

#version 460
#include "scene.glsl"

layout(push_constant) uniform Draw {
  mat4 model;
  mat3 normalMatrix;
} draw;

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUv;

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec2 uv;

void main() {
  position = (draw.model * vec4(inPosition, 1)).xyz;
  normal = draw.normalMatrix * inNormal;
  uv = inUv;
  gl_Position = scene.viewProjection * vec4(position, 1);
  gl_Position.xy += scene.jitter * gl_Position.w;
}

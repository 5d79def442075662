#version 460
#include "scene.glsl"

layout(set = 1, binding = 0) uniform sampler2D albedoMap;
layout(constant_id = 0) const float kShininess = 32;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 0) out vec4 colour;

// What one light adds, diffuse and specular.
vec3 shade(Light light, vec3 albedo, vec3 n, vec3 toEye) {
  vec3 halfway = normalize(toEye - light.direction);
  float diffuse = max(dot(n, -light.direction), 0);
  float specular = pow(max(dot(n, halfway), 0), kShininess);
  return (albedo * diffuse + specular) * light.colour * light.intensity;
}

void main() {
  vec3 albedo = texture(albedoMap, uv).rgb;
  vec3 toEye = normalize(scene.eye - position);
  vec3 sum = vec3(0);
  for (int i = 0; i < LIGHTS; ++i)
    sum += shade(scene.lights[i], albedo, normalize(normal), toEye);
  colour = vec4(sum * scene.exposure, 1);
}

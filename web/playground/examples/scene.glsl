#ifndef LIGHTS
#define LIGHTS 1
#endif

struct Light {
  vec3 direction;
  vec3 colour;
  float intensity;
};

// Written once for each frame.
layout(set = 0, binding = 0) uniform Scene {
  mat4 viewProjection;
  vec3 eye;
  float exposure;
  vec2 jitter;
  Light lights[LIGHTS];
} scene;

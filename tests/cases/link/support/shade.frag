#version 430
layout(early_fragment_tests) in;
struct Light { vec3 color; float weights[2]; };
layout(binding = 0) uniform Scene { Light sun; } world;
float total = 1.0;
float samples[];

vec3 shade(Light light, out Light dimmed) {
  dimmed = world.sun;
  samples[5] = gl_FragCoord.y;
  total += light.weights[1];
  return light.color;
}

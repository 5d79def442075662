#version 310 es
// A mobile post-process pass, with precision qualifiers.
precision mediump float;
layout(binding = 0) uniform mediump sampler2D scene;
layout(binding = 1) uniform lowp sampler3D grading;
layout(binding = 2) uniform Settings { highp float time; float exposure; float vignette; int curve; };
layout(location = 0) in highp vec2 texCoord;
layout(location = 0) out lowp vec4 colour;

const vec3 kLuma = vec3(0.2126, 0.7152, 0.0722);

vec3 compress(vec3 light) {
  switch (curve) {
    case 0: return light / (1.0 + light);
    case 1: return light / (1.0 + dot(light, kLuma));
    case 2: return 1.0 - exp(-light);
    default: return clamp(light, 0.0, 1.0);
  }
}

float dither(highp uvec2 pixel) {
  highp uint bits = (pixel.x * 73856093u) ^ (pixel.y * 19349663u) ^ floatBitsToUint(time);
  return float((bits >> 8) & 255u) / 255.0 - 0.5;
}

void main() {
  vec2 fromCentre = texCoord - 0.5;
  vec3 light = texture(scene, texCoord).rgb * exposure * (1.0 - vignette * dot(fromCentre, fromCentre));
  float size = float(textureSize(grading, 0).x);
  vec3 graded = texture(grading, (pow(compress(light), vec3(1.0 / 2.2)) * (size - 1.0) + 0.5) / size).rgb;
  colour = vec4(graded + dither(uvec2(gl_FragCoord.xy)) / 255.0, 1.0);
}

#version 450
// Physically based shading with tiled lights, cascaded shadows, parallax, image-based light and fog.
#define CASCADES 4
#define saturate(x) clamp(x, 0.0, 1.0)

layout(constant_id = 0) const bool kHasParallax = true;
layout(constant_id = 1) const int kShadowTaps = 8;

const float kPi = 3.14159265;
const uint kPoint = 0u, kSpot = 1u, kDirectional = 2u;
const vec2 kDisc[8] = vec2[](vec2(0.25, 0.0), vec2(-0.32, 0.29), vec2(0.05, -0.56), vec2(0.4, 0.52),
                             vec2(-0.74, -0.13), vec2(0.7, -0.45), vec2(-0.23, 0.87), vec2(-0.45, -0.86));

struct Light { vec3 position; float radius; vec3 colour; uint kind; vec3 direction; float innerCone; float outerCone; };
struct Surface { vec3 diffuse; vec3 reflectance; vec3 normal; vec3 emission; float roughness; float occlusion; float alpha; };

layout(set = 0, binding = 0) uniform Frame {
  mat4 cascades[CASCADES];
  vec4 cascadeEnds;
  vec4 irradiance[9];
  vec3 eye;
  float fogDensity;
  vec3 fogColour;
  float fogFalloff;
} frame;
layout(set = 0, binding = 1, std430) readonly buffer Lights { Light lights[]; };
layout(set = 0, binding = 2, std430) readonly buffer Lists { uint used; uint entries[]; };
layout(set = 0, binding = 3) uniform usampler2D tiles;
layout(set = 0, binding = 4) uniform sampler2DArrayShadow shadows;
layout(set = 0, binding = 5) uniform samplerCube environment;
layout(set = 0, binding = 6) uniform sampler2D splitSum;
layout(set = 1, binding = 0) uniform sampler filtering;
layout(set = 1, binding = 1) uniform texture2D maps[5];
layout(push_constant) uniform Material { vec4 tint; vec3 emission; float cutoff; float relief; float bump; } material;

layout(location = 0) in Varyings { vec3 position; mat3 frame; vec2 texCoord; vec4 lastClip; } fragment;
layout(location = 0) out vec4 colour;
layout(location = 1) out vec2 lastPosition;

vec4 sampleMap(texture2D map, vec2 uv) { return texture(sampler2D(map, filtering), uv); }

// Marches down the height map until the ray is under it.
vec2 parallax(vec2 uv, vec3 toEye) {
  vec2 dx = dFdx(uv), dy = dFdy(uv);
  float layers = mix(24.0, 8.0, abs(toEye.z));
  vec2 stride = toEye.xy / toEye.z * material.relief / layers;
  float depth = 0.0, gap = 0.0, lastGap;
  do {
    lastGap = gap;
    gap = 1.0 - textureGrad(sampler2D(maps[4], filtering), uv, dx, dy).r - depth;
    uv -= stride;
    depth += 1.0 / layers;
  } while (gap > 0.0 && depth < 1.0);
  return uv + stride * (1.0 + gap / (gap - lastGap));
}

Surface readSurface(vec3 toEye) {
  vec2 uv = fragment.texCoord;
  if (kHasParallax) uv = parallax(uv, toEye * fragment.frame);
  vec4 base = sampleMap(maps[0], uv) * material.tint;
  vec3 packedTerms = sampleMap(maps[1], uv).rgb;
  vec3 bump;
  bump.xy = (sampleMap(maps[2], uv).rg * 2.0 - 1.0) * material.bump;
  bump.z = sqrt(saturate(1.0 - dot(bump.xy, bump.xy)));

  Surface surface;
  surface.diffuse = base.rgb * (1.0 - packedTerms.b);
  surface.reflectance = mix(vec3(0.04), base.rgb, packedTerms.b);
  surface.normal = normalize(fragment.frame * bump) * (gl_FrontFacing ? 1.0 : -1.0);
  surface.emission = sampleMap(maps[3], uv).rgb * material.emission;
  surface.roughness = max(packedTerms.g, 0.045);
  surface.occlusion = packedTerms.r;
  surface.alpha = base.a;
  return surface;
}

vec3 fresnel(vec3 reflectance, float cosine) { return reflectance + (1.0 - reflectance) * pow(1.0 - cosine, 5.0); }

vec3 reflected(const Surface surface, vec3 toLight, vec3 toEye) {
  vec3 halfway = normalize(toLight + toEye);
  float nl = saturate(dot(surface.normal, toLight));
  float nv = abs(dot(surface.normal, toEye)) + 1e-5;
  float nh = saturate(dot(surface.normal, halfway));
  float a2 = pow(surface.roughness, 4.0);
  float lobe = nh * nh * (a2 - 1.0) + 1.0;
  float distribution = a2 / (kPi * lobe * lobe);
  float visibility = 0.5 / (nl * sqrt(nv * nv * (1.0 - a2) + a2) + nv * sqrt(nl * nl * (1.0 - a2) + a2));
  vec3 specular = fresnel(surface.reflectance, saturate(dot(toEye, halfway)));
  return ((1.0 - specular) * surface.diffuse / kPi + specular * distribution * visibility) * nl;
}

float sunShadow(float viewDistance) {
  int cascade = 0;
  while (cascade < CASCADES - 1 && viewDistance > frame.cascadeEnds[cascade]) ++cascade;
  vec4 projected = frame.cascades[cascade] * vec4(fragment.position, 1.0);
  projected.xyz /= projected.w;
  float angle = 2.0 * kPi * fract(dot(gl_FragCoord.xy, vec2(0.754877, 0.569840)));
  mat2 spin = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * (1.5 / float(textureSize(shadows, 0).x));
  float lit = 0.0;
  for (int tap = 0; tap < kShadowTaps; ++tap)
    lit += texture(shadows, vec4(projected.xy * 0.5 + 0.5 + spin * kDisc[tap % 8], cascade, projected.z));
  return lit / float(kShadowTaps);
}

float arriving(Light light, float viewDistance, out vec3 toLight) {
  if (light.kind == kDirectional) {
    toLight = -light.direction;
    return sunShadow(viewDistance);
  }
  vec3 offset = light.position - fragment.position;
  float squared = dot(offset, offset);
  toLight = offset * inversesqrt(squared);
  float window = saturate(1.0 - squared * squared / pow(light.radius, 4.0));
  float amount = window * window / max(squared, 1e-4);
  if (light.kind == kSpot) amount *= smoothstep(light.outerCone, light.innerCone, dot(-toLight, light.direction));
  return amount;
}

vec3 ambient(const Surface surface, vec3 toEye) {
  vec3 n = surface.normal;
  float basis[9] = {1.0, n.y, n.z, n.x, n.x * n.y, n.y * n.z, 3.0 * n.z * n.z - 1.0, n.x * n.z, n.x * n.x - n.y * n.y};
  vec3 diffuse = vec3(0.0);
  for (int i = 0; i < 9; ++i) diffuse += frame.irradiance[i].rgb * basis[i];
  float level = surface.roughness * float(textureQueryLevels(environment) - 1);
  vec2 terms = texture(splitSum, vec2(saturate(dot(n, toEye)), surface.roughness)).rg;
  vec3 specular = textureLod(environment, reflect(-toEye, n), level).rgb * (surface.reflectance * terms.x + terms.y);
  return (max(diffuse, 0.0) * surface.diffuse + specular) * surface.occlusion;
}

float transmittance(float viewDistance) {
  float climb = (fragment.position.y - frame.eye.y) * frame.fogFalloff;
  float thickness = frame.fogDensity * exp(-frame.eye.y * frame.fogFalloff) * viewDistance;
  return exp(-thickness * (abs(climb) > 1e-3 ? (1.0 - exp(-climb)) / climb : 1.0));
}

void main() {
  float viewDistance = distance(frame.eye, fragment.position);
  vec3 toEye = (frame.eye - fragment.position) / viewDistance;
  Surface surface = readSurface(toEye);
  if (surface.alpha < material.cutoff) discard;

  vec3 total = surface.emission + ambient(surface, toEye);
  uvec2 list = texelFetch(tiles, ivec2(gl_FragCoord.xy) >> 4, 0).xy;
  for (uint i = list.x; i < list.x + list.y; ++i) {
    Light light = lights[entries[i]];
    vec3 toLight;
    float amount = arriving(light, viewDistance, toLight);
    if (amount > 0.0) total += reflected(surface, toLight, toEye) * light.colour * amount;
  }
  colour = vec4(mix(frame.fogColour, total, transmittance(viewDistance)), surface.alpha);
  lastPosition = fragment.lastClip.xy / fragment.lastClip.w;
}

#include "generate.h"

#include <random>

namespace spry::bench {
namespace {

constexpr std::string_view kHead = R"(#version 450
struct Surface { vec3 albedo; vec3 normal; float roughness; float metallic; };
layout(binding = 0) uniform sampler2D maps[8];
layout(binding = 1) uniform Material { vec4 parameters[64]; mat4 transforms[8]; float time; int flags; } material;
layout(location = 0) in vec2 texCoord;
layout(location = 1) in vec3 worldNormal;
layout(location = 0) out vec4 colour;
)";

// `$f` becomes a random float and `$i` an index below 8.
constexpr std::string_view kSteps[] = {
    R"(  {
    vec4 texel = texture(maps[$i], uv * $f + material.parameters[$i].xy);
    surface.albedo = mix(surface.albedo, texel.rgb, texel.a * $f);
  }
)",
    R"(  for (int octave = 0; octave < $i + 1; ++octave) {
    uv = mat2($f, $f, -$f, $f) * uv + sin(uv.yx * float(octave) + material.time);
    weight += abs(fract(uv.x) - 0.5) * exp2(-float(octave));
  }
)",
    R"(  if ((material.flags & (1 << $i)) != 0 && weight > $f) {
    surface.roughness = clamp(surface.roughness * $f + material.parameters[$i].w, 0.04, 1.0);
  } else {
    surface.metallic = smoothstep(0.0, 1.0 + $f, weight);
  }
)",
    R"(  // Bend the normal towards a detail map.
  surface.normal = normalize(surface.normal + (textureLod(maps[$i], uv, $f).xyz * 2.0 - 1.0) * weight);
)",
    R"(  uv = (material.transforms[$i] * vec4(uv, weight, 1.0)).xy / max(length(surface.normal.xz), $f);
)",
    R"(  weight = weight < $f ? pow(1.0 - dot(surface.normal, worldNormal), 5.0) : sqrt(weight + $f);
  surface.albedo *= vec3($f, $f, weight);
)",
};

void appendStep(std::string& out, std::minstd_rand& random) {
  std::string_view step = kSteps[random() % std::size(kSteps)];
  for (std::size_t hole = step.find('$'); hole != std::string_view::npos; hole = step.find('$')) {
    out += step.substr(0, hole);
    out += step[hole + 1] == 'f' ? "0." + std::to_string(1 + random() % 999) : std::to_string(random() % 8);
    step.remove_prefix(hole + 2);
  }
  out += step;
}

}  // namespace

std::string generateMaterialGraph(int nodes) {
  std::minstd_rand random;
  std::string out(kHead);
  std::string calls;
  for (int node = 0; node < nodes; ++node) {
    const std::string name = "node" + std::to_string(node);
    out += "\nfloat " + name + "(inout Surface surface, vec2 uv, float weight) {\n";
    for (auto steps = 3 + random() % 6; steps > 0; --steps) appendStep(out, random);
    out += "  return weight;\n}\n";
    calls += "  weight = " + name + "(surface, texCoord, weight);\n";
  }
  return out +
         "\nvoid main() {\n  Surface surface = Surface(vec3(1), worldNormal, 0.5, 0.0);\n  float weight = 1.0;\n" +
         calls + "  colour = vec4(surface.albedo * surface.normal.z, surface.roughness + surface.metallic);\n}\n";
}

}  // namespace spry::bench

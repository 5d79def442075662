// RUN: --target-env vulkan1.2
// RUN: --target-env vulkan1.2 -O
// RUN: --target-env vulkan1.2 -gVS
// CHECK: OpCapability SampledImageArrayNonUniformIndexing
// CHECK: OpSpecConstantOp %uint IMul
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(constant_id = 0) const int kLevels = 3;
layout(binding = 0) uniform texture2D open[][2];
layout(binding = 1) uniform sampler samplers[2][kLevels];
layout(binding = 2) uniform Light { vec4 tint; } lights[2][2];
layout(binding = 3, r32ui) uniform uimage2D counts[2][2];
layout(binding = 4) readonly buffer Weights { float values[]; } weights[2][2];
layout(location = 0) flat in int which;
layout(location = 0) out vec4 colour;
vec4 second(texture2D pair[2]) { return texture(sampler2D(pair[1], samplers[1][2]), vec2(0.5)); }
void main() {
  colour = texture(nonuniformEXT(sampler2D(open[nonuniformEXT(which)][1], samplers[0][which])), vec2(0.5));
  colour += second(open[which]) + lights[which][1].tint + float(samplers[0].length() + weights[1][which].values.length());
  imageAtomicAdd(counts[1][which], ivec2(0), 1u);
}

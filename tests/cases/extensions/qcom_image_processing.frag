#version 460
#extension GL_QCOM_image_processing : require
// RUN: --target-env vulkan1.2
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform sampler2DArray kernel;
layout(binding = 2) uniform sampler2D before;
layout(binding = 3) uniform sampler2D after;
layout(location = 0) out vec4 colour;
void main() {
  colour = textureWeightedQCOM(picture, vec2(0.5), kernel);
  colour += textureBoxFilterQCOM(picture, vec2(0.5), vec2(2));
  colour += textureBlockMatchSADQCOM(before, uvec2(0), after, uvec2(1), uvec2(4));
}
// CHECK: OpDecorate %kernel WeightTextureQCOM
// CHECK: OpDecorate %before BlockMatchTextureQCOM
// CHECK: OpDecorate %after BlockMatchTextureQCOM
// CHECK: OpImageSampleWeightedQCOM
// CHECK: OpImageBoxFilterQCOM
// CHECK: OpImageBlockMatchSADQCOM

// RUN: -V
#version 460
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_QCOM_image_processing : require
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) buffer Out { vec4 colour; uint lane; };
void main() {
  lane = gl_SubgroupInvocationID;  // error: spirv-too-old "GroupNonUniform needs SPIR-V 1.3"
  lane += gl_SubgroupSize;
  colour = textureBoxFilterQCOM(picture, vec2(0), vec2(2));  // error: spirv-too-old "1.4"
}

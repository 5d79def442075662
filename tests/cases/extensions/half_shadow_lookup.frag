// RUN: -V --allow-invalid
#version 460
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
layout(binding = 0) uniform f16sampler2DShadow depths;  // warning: invalid-for-vulkan
layout(location = 0) out float lit;
void main() { lit = texture(depths, f16vec2(0), 0.25, 2.0hf) + textureProj(depths, f16vec3(1), 0.75); }
// CHECK: %float_0_25 Bias %half_0x1p_1
// CHECK: OpImageSampleProjDrefImplicitLod
// CHECK: %float_0_75

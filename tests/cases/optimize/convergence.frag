// What depends on the other invocations stays on its side of a branch.
// RUN: -V -O --target-env vulkan1.1
// CHECK: OpDPdx
// CHECK: OpGroupNonUniformFAdd
// CHECK: OpImageSampleImplicitLod
// CHECK: OpBranchConditional
// CHECK: OpDPdx
// CHECK: OpGroupNonUniformFAdd
// CHECK: OpSampledImage
// CHECK: OpImageSampleImplicitLod
// CHECK: OpPhi
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(binding = 0) uniform texture2D image;
layout(binding = 1) uniform sampler nearest;
layout(location = 0) in vec2 uv;
layout(location = 0) out float result;

float mixture() { return dFdx(uv.x) + subgroupAdd(uv.y) + texture(sampler2D(image, nearest), uv).x; }

void main() {
  float value = mixture();
  if (uv.x > 0.5) value *= mixture();
  result = value;
}

#version 460
#extension GL_EXT_long_vector : require
// RUN: --target-env vulkan1.3
layout(binding = 0) buffer Data { vector<float, 6> weights; float total; int count; };
void main() {
  vector<float, 6> ramp = vector<float, 6>(vec4(total), 5.0, 6.0);
  weights = abs(weights + ramp);
  total = dot(weights, ramp) + ramp[5];
  count = ramp.length();
}
// CHECK: OpCapability LongVectorEXT
// CHECK: OpCompositeConstruct
// CHECK: OpFAdd
// CHECK: FAbs
// CHECK: OpDot %float
// CHECK: %int_6

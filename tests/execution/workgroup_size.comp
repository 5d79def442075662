#version 450
// RUN: -V
// RUN: --target-env vulkan1.3

// GROUPS: 1 2 1
layout(local_size_x_id = 7, local_size_y = 2) in;  // SPECIALIZE: 7=3
layout(std430, binding = 1) buffer Output {
  uvec3 size;  // EXPECT: 3 2 1
  // Digits: the group's y, then the local y and x.
  uint ids[12];  // EXPECT: 0 1 2 10 11 12  100 101 102 110 111 112
};

void main() {
  size = gl_WorkGroupSize;
  ids[gl_GlobalInvocationID.y * gl_WorkGroupSize.x + gl_GlobalInvocationID.x] =
      gl_WorkGroupID.y * 100u + gl_LocalInvocationID.y * 10u + gl_LocalInvocationID.x;
}

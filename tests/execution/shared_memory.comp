#version 450
// RUN: -V
// RUN: --target-env vulkan1.3

// GROUPS: 2 1 1
layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer Counter { uint total; uint finished; };
layout(std430, binding = 1) buffer Output {
  uint reversed[16];  // EXPECT: 7 6 5 4 3 2 1 0  15 14 13 12 11 10 9 8
  uint sums[2];  // EXPECT: 28 92
  uint grandTotal;  // EXPECT: 120
};
shared uint cells[gl_WorkGroupSize.x];

void main() {
  const uint local = gl_LocalInvocationIndex;
  cells[local] = gl_GlobalInvocationID.x;
  barrier();
  reversed[gl_GlobalInvocationID.x] = cells[7u - local];
  for (uint reach = 4u; reach > 0u; reach /= 2u) {
    barrier();
    if (local < reach) cells[local] += cells[local + reach];
  }
  if (local != 0u) return;
  sums[gl_WorkGroupID.x] = cells[0];
  atomicAdd(total, cells[0]);
  memoryBarrierBuffer();
  if (atomicAdd(finished, 1u) == gl_NumWorkGroups.x - 1u) grandTotal = atomicAdd(total, 0u);
}

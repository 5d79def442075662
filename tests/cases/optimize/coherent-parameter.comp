// RUN: -V -O
#version 450
layout(binding = 0, r32f) uniform image2D heat;
layout(binding = 1, r32f) uniform image2D cold;
shared uint ready;
shared volatile uint pulse;
void warm(layout(r32f) volatile image2D field) { imageStore(field, ivec2(0), imageLoad(cold, ivec2(0))); }
void main() {
  warm(heat);
  if (gl_LocalInvocationIndex == 0) ready = 1;
  while (ready == 0) {}
  pulse = 1;
}
// CHECK: %heat Volatile
// CHECK-NOT: %cold Volatile
// CHECK: OpLoopMerge
// CHECK: OpStore %pulse %uint_1 Volatile

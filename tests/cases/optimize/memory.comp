// A load is shared until something may have changed the memory. Volatile and coherent ones never are.
// RUN: -V -O
// CHECK: OpLoad %int
// CHECK: OpControlBarrier
// CHECK: OpLoad %int
// CHECK: OpLoad %uint
// CHECK: OpLoad %uint
// CHECK: OpLoad %float
// CHECK: OpLoad %float
// CHECK: OpFSub
// CHECK-NOT: OpBitwiseXor
// CHECK-NOT: unread
#version 450
layout(binding = 0) buffer Plain { int plain; int results[]; };
layout(binding = 1) volatile buffer Changing { uint changing; };
layout(binding = 2) coherent buffer Seen { float seen; };
shared int common_value;
shared int unread[4];

void main() {
  unread[gl_LocalInvocationIndex] = 1;
  results[0] = common_value + (common_value ^ common_value);
  barrier();
  results[1] = common_value;
  uint ignored = changing + changing;
  seen = seen - seen;
}

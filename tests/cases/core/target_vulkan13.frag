#version 450
// RUN: --target-env vulkan1.3
// RUN: --target-env vulkan1.4
void main() { discard; }
// CHECK: Version: 1.6
// CHECK-NOT: OpKill

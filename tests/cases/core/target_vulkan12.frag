#version 450
// RUN: --target-env vulkan1.2
void main() { discard; }
// CHECK: Version: 1.5
// CHECK: OpKill

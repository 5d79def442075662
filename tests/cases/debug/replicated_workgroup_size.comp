// RUN: -V -gV --target-env vulkan1.3
// CHECK: OpConstantCompositeReplicateEXT
#version 450
#pragma use_replicated_composites
void main() {}

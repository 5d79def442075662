#version 450
// RUN: --target-env vulkan1.1
// RUN: -V --target-env spirv1.3
layout(binding = 0) buffer Data { int value; } data;
void main() { data.value = 1; }
// CHECK: Version: 1.3
// CHECK: OpDecorate %Data Block
// CHECK: %data = OpVariable %_ptr_StorageBuffer_Data StorageBuffer
// CHECK-NOT: "main" %data

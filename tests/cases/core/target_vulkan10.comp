#version 450
// RUN: -V
// RUN: --client vulkan100
// RUN: --target-env vulkan1.0
layout(binding = 0) buffer Data { int value; } data;
void main() { data.value = 1; }
// CHECK: Version: 1.0
// CHECK: OpDecorate %Data BufferBlock
// CHECK: %data = OpVariable %_ptr_Uniform_Data Uniform

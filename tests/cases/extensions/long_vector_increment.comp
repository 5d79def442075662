#version 450
#extension GL_EXT_long_vector : require
// RUN: --target-env vulkan1.3
layout(binding = 0) buffer Data { vector<uint, 5> counts; };
void main() { ++counts; }
// CHECK: %int_1 %int_1 %int_1 %int_1 %int_1
// CHECK: OpIAdd

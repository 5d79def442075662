#version 460
#extension GL_EXT_bfloat16 : require
// RUN: --target-env vulkan1.3
layout(binding = 0) buffer Data { float sum; bfloat16_t term; };
void main() { sum += term; }
// CHECK: OpFConvert %float
// CHECK: OpFAdd %float

#version 460
#extension GL_EXT_descriptor_heap : require
// RUN: --target-env vulkan1.3
layout(descriptor_heap, descriptor_stride = 64) buffer Counter { uint count; } counters[];
void main() { counters[2].count = 1; }
// CHECK: ArrayStrideIdEXT %uint_64

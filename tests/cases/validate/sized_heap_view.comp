#version 460
// RUN: --target-env vulkan1.3
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap) buffer Counter { uint count; } counters[4];
void main() { counters[2].count = 1; }
// CHECK: OpStore

#version 460
#extension GL_EXT_descriptor_heap : require
// RUN: --target-env vulkan1.3
layout(descriptor_heap, descriptor_stride = 48) uniform texture2D uneven[];  // error: layout-value
layout(binding = 1, descriptor_stride = 64) uniform texture2D outside[2];  // error: misplaced-layout
void main() {}

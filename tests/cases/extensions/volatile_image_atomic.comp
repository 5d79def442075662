#version 460
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
// RUN: --target-env vulkan1.3
layout(binding = 0, r32ui) volatile uniform uimage2D counts;
void main() { imageAtomicAdd(counts, ivec2(0), 7u); }
// CHECK: %uint_32768 %uint_7

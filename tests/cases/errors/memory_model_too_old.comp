// RUN: -V
// RUN: -G
#version 460  // error: spirv-too-old "SPV_KHR_vulkan_memory_model"
#pragma use_vulkan_memory_model
void main() {}

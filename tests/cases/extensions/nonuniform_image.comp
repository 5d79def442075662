// RUN: -V --target-env vulkan1.2
// CHECK: OpImageTexelPointer
// CHECK: MakeTexelAvailable
#version 460
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(binding = 0, r32i) coherent uniform iimage2D images[];
void main() {
  imageAtomicAdd(nonuniformEXT(images[gl_LocalInvocationIndex]), ivec2(0), 1);
  imageStore(nonuniformEXT(images[gl_LocalInvocationIndex]), ivec2(0), ivec4(1));
}

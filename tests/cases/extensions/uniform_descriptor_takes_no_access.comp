#version 460
#extension GL_EXT_structured_descriptor_heap : require
// RUN: --target-env vulkan1.3
resourceheap Scene {
  readonly uniform { float bias; } constants;
  buffer { float sum; } results;
} scene;
void main() { scene.results.sum = scene.constants.bias; }
// CHECK: OpBufferPointerEXT %_ptr_Uniform_

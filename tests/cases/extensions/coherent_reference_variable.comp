#version 450
#extension GL_EXT_buffer_reference : require
// RUN: --target-env vulkan1.2
layout(buffer_reference) buffer Counter { uint count; };
layout(push_constant) uniform Arguments { Counter counter; };
void main() {
  coherent Counter visible = counter;
  visible.count = 1;
}
// CHECK: OpMemoryModel PhysicalStorageBuffer64 Vulkan
// CHECK: Aligned|MakePointerAvailable|NonPrivatePointer

#version 460
#extension GL_EXT_buffer_reference : require
// RUN: --target-env vulkan1.0
// RUN: --target-env vulkan1.3
layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 16) buffer Node { int key; int value; Node next; };
layout(push_constant) uniform Roots { Node head; };
// Each access is as aligned as both the block and the member's offset allow.
void main() { head.next.value = head.key; }
// CHECK: OpCapability PhysicalStorageBufferAddresses
// CHECK: OpMemoryModel PhysicalStorageBuffer64
// CHECK: OpTypeForwardPointer
// CHECK: OpFunction
// CHECK: Aligned 8
// CHECK: Aligned 16
// CHECK: Aligned 4

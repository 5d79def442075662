#version 450
// RUN: --target-env vulkan1.2
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;
layout(binding = 3, buffer_reference) buffer Node { Node next; int value; } head;
void main() { head.value = head.next.value; }
// CHECK: OpDecorate %head Binding 3

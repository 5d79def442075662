// CHECK: OpMemoryModel Logical
// CHECK-NOT: PhysicalStorageBuffer
#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node { float value; };
void main() {}

// RUN: -V --target-env vulkan1.3
// CHECK-NOT: OpDecorate %nodes Aliased
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_ARM_tensors : require
layout(buffer_reference) buffer Node { int value; };
resourceheap { tensorARM<float, 2> weights; };
void visit(const Node nodes[2], readonly tensorARM<float, 2> tensor) {}
Node pair[2];
void main() { visit(pair, weights); }

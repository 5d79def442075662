#version 460
#extension GL_EXT_buffer_reference : require
// A reference type that refers to itself is one type in both sources, and so is a specialization constant.
// RUN: --target-env vulkan1.2 support/list.comp
// CHECK: OpDecorate %kLength SpecId 0
// CHECK-NOT: %kLength_0
// CHECK-NOT: %Node_0
layout(constant_id = 0) const int kLength = 4;
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { Node next; int value; };
layout(push_constant) uniform List { Node head; };
shared int cache[kLength];

Node skip(Node node);

void main() { cache[0] = skip(head).value; }

// RUN: -V
// RUN: -V --target-env vulkan1.3
// CHECK: OpConstantNull %v2uint
// CHECK: OpBitcast
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_null_initializer : require
layout(buffer_reference) buffer Node { int value; };
struct Pair { Node nodes[2]; int count; };
Node first = {};
void main() { Pair pair = {}; }

#version 460
#extension GL_EXT_descriptor_heap : require
// RUN: --target-env vulkan1.3
layout(descriptor_heap) uniform sampler2D combined[];  // error: heap-variable "apart"
layout(descriptor_heap, binding = 0) uniform texture2D bound[];  // error: heap-variable "binding"
void main() {}

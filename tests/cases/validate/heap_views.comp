#version 460
// RUN: --target-env vulkan1.3
#extension GL_EXT_descriptor_heap : require
layout(local_size_x = 1) in;
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap) uniform texture2D single;  // error: heap-variable "array of resources"
layout(descriptor_heap) uniform sampler2D combined[];  // error: heap-variable "apart"
layout(descriptor_heap, binding = 1) uniform sampler bound[];  // error: heap-variable "no set or binding"
void main() {}

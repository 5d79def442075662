#version 460
// RUN: --target-env vulkan1.2
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec4 first;
layout(location = 1) rayPayloadInEXT vec4 second;  // error: second-of-its-kind
void main() { first = second; }

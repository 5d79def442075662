// RUN: --target-env vulkan1.2
// CHECK: OpName %used
// CHECK-NOT: spare
#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT float spare;
layout(location = 1) rayPayloadInEXT vec3 used;
void neverCalled() { spare = 0.0; }
void main() { used = vec3(1.0); }

#version 460
#extension GL_NV_ray_tracing : require
#extension GL_EXT_ray_tracing : require
// RUN: --target-env vulkan1.2
layout(location = 0) rayPayloadInEXT int geometry;
void main() { geometry = gl_GeometryIndexEXT; }
// CHECK: OpCapability RayTracingKHR

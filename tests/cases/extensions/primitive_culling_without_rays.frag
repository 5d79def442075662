#version 460
#extension GL_EXT_ray_flags_primitive_culling : enable
layout(primitive_culling);
void main() {}
// CHECK-NOT: OpCapability RayTraversalPrimitiveCullingKHR

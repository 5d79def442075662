#version 460
#extension GL_KHR_shader_subgroup_ballot : require
// RUN: --target-env vulkan1.1
// The index is mediump, which must not make the mask so.
layout(location = 0) out uint bits;
void main() { bits = gl_SubgroupGtMask.x >> 1u ^ gl_SubgroupInvocationID; }
// CHECK: OpDecorate %gl_SubgroupInvocationID RelaxedPrecision
// CHECK-NOT: OpDecorate %gl_SubgroupGtMask RelaxedPrecision

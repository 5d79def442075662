// RUN: -V --amb --target-env vulkan1.1
struct Particle { float mass; float3 position; };
RWStructuredBuffer<Particle> particles;
cbuffer Constants { float list[2]; float after; };  // warning: invalid-for-vulkan "--hlsl-dxc-layout"

[numthreads(1, 1, 1)]
void main() { particles[0].mass = after; }
// CHECK: ArrayStride 32
// CHECK: OpMemberDecorate %Constants 1 Offset 20

// RUN: -V --amb --hlsl-dxc-layout --target-env vulkan1.1
struct Particle { float mass; float3 position; };
RWStructuredBuffer<Particle> particles;
cbuffer Constants { float list[2]; float after; };

[numthreads(1, 1, 1)]
void main() { particles[0].mass = after; }
// CHECK: ArrayStride 16
// CHECK: OpMemberDecorate %Constants 1 Offset 32
// CHECK-NOT: ArrayStride 32

// RUN: -V --amb --hlsl-dxc-layout --target-env vulkan1.1
// A struct is as aligned as its widest vector, although that vector may lie at a multiple of 4.
struct Point { float3 position; };
struct Node { float weight; Point where; float4 colour; uint next; };
RWStructuredBuffer<Node> nodes;

[numthreads(1, 1, 1)]
void main() { nodes[1].next = 0; }
// CHECK: OpMemberDecorate %Node 1 Offset 16
// CHECK: OpMemberDecorate %Node 3 Offset 48
// CHECK: ArrayStride 64

// RUN: -V --all-entry-points -q --reflect-all-block-variables
// CHECK: Camera: offset -1, type ffffffff, size 16, index 0, binding 0, stages 1,
// CHECK: Paint: offset -1, type ffffffff, size 16, index 1, binding 1, stages 16,
// CHECK: corner: offset 0
cbuffer Camera { float4 eye; };
cbuffer Paint { float4 color; };
[shader("pixel")] float4 ps() : SV_Target { return color; }
[shader("vertex")] float4 vs(float4 corner : CORNER) : SV_Position { return corner - eye; }

// RUN: -V --add-entry-point vs:vert --add-entry-point ps:frag --stb frag 10
// A resource that the stages place differently is a variable for each.
// CHECK: OpDecorate %same Binding 4
// CHECK: OpDecorate %shifted Binding 1
// CHECK: OpDecorate %profiled Binding 2
// CHECK: OpDecorate %shifted_0 Binding 11
// CHECK: OpDecorate %profiled_0 Binding 3
// CHECK-NOT: %same_0
RWBuffer<float4> same : register(u4);
Texture2D shifted : register(t1);
RWBuffer<float4> profiled : register(vs, u2) : register(ps, u3);

float4 read() { return same[0] + shifted.Load(0) + profiled[0]; }
float4 vs() : SV_Position { return read(); }
float4 ps() : SV_Target { return read(); }

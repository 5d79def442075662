// RUN: -V --hlsl-dialect dxc --keep-unused-bindings --stb 10 --suavb 20
Texture2D unused;
float4 tint;
AppendStructuredBuffer<uint> appended;
[[vk::binding(4)]] Texture2D given;
Texture2D shifted : register(t1);
Texture2D spaced : register(space2);
RWStructuredBuffer<float4> counted : register(u0);
cbuffer Mixed { float scale; SamplerState inner; };

float4 main() : SV_Target {
  Texture2D fromHeap = ResourceDescriptorHeap[3];
  return tint * scale + counted[counted.IncrementCounter()] + fromHeap.Load(0);
}
// CHECK: OpDecorate %ResourceDescriptorHeap Binding 8
// CHECK: OpDecorate %_Globals Binding 1
// CHECK: OpDecorate %Mixed Binding 6
// CHECK: OpDecorate %counted Binding 20
// CHECK: OpDecorate %counter_var_counted Binding 7
// CHECK: OpDecorate %unused Binding 0
// CHECK: OpDecorate %appended Binding 2
// CHECK: OpDecorate %counter_var_appended Binding 3
// CHECK: OpDecorate %given Binding 4
// CHECK: OpDecorate %shifted Binding 11
// CHECK: OpDecorate %spaced Binding 0
// CHECK: OpDecorate %spaced DescriptorSet 2
// CHECK: OpDecorate %inner Binding 5

// RUN: -V -e main
// CHECK: OpDecorate %a Binding 7
// CHECK: OpDecorate %b Binding 4
// CHECK: OpDecorate %b DescriptorSet 0
// CHECK: OpDecorate %c Binding 6
// CHECK: OpDecorate %d Binding 0
// CHECK: OpDecorate %e Binding 9
// CHECK: OpDecorate %e DescriptorSet 0
Texture2D a : register(vs, t7) : register(ps, t3);
Texture2D b : register(t1, space2) : register(vs_5_0, t4) : register(t2);
Texture2D c : register(t6) : register(ps_5_0, t5);
Texture2D d : register(ps, t8);
[[vk::binding(9)]] Texture2D e : register(t1, space3);
float4 main() : SV_Position { return a.Load(0) + b.Load(0) + c.Load(0) + d.Load(0) + e.Load(0); }

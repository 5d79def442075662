// RUN: -V -Od --amb --hlsl-iomap --stb 10 --suavb 20 --target-env vulkan1.1
Texture2D<float2> picture : register(t1, space2);
Texture2D shadow : register(t2);
SamplerComparisonState comparing : register(s0);
RWTexture2D<uint> counts : register(u1);
AppendStructuredBuffer<float> log : register(u2);
struct Push { float a; float3 b; };
[[vk::push_constant]] Push push;
[[vk::constant_id(4)]] const int passes = 3;

float4 main(float4 position : SV_Position) : SV_Target {
  counts[position.xy] += passes;
  InterlockedMax(counts[position.xy], 3);
  log.Append(push.b.x);
  return float4(picture.mips[1][position.xy], shadow.SampleCmpLevelZero(comparing, position.xy, 0.5), 1);
}
// CHECK: OpDecorate %counts Binding 21
// CHECK: OpDecorate %passes SpecId 4
// CHECK: OpDecorate %log_0 Binding 22
// CHECK: OpDecorate %log_count_0 Binding 20
// CHECK: OpMemberDecorate %push 1 Offset 4
// CHECK: OpDecorate %picture Binding 11
// CHECK: OpDecorate %picture DescriptorSet 2
// CHECK: OpTypeImage %uint 2D 0 0 0 2 R32ui
// CHECK: OpTypeImage %float 2D 1 0 0 1 Unknown
// CHECK: OpImageWrite
// CHECK: OpAtomicUMax
// CHECK: OpImageFetch
// CHECK: OpImageSampleDrefExplicitLod

// RUN: -V -e main
// RUN: -V -e main -Od
// CHECK: OpDecorate %other Binding 1
// CHECK: = OpImage
// CHECK: = OpSampledImage
[[vk::combinedImageSampler]] [[vk::binding(0)]] Texture2D map;
[[vk::combinedImageSampler]] [[vk::binding(0)]] SamplerState filtering;
[[vk::binding(1)]] SamplerState other;
float4 main() : SV_Target { return map.Sample(other, 0.5); }

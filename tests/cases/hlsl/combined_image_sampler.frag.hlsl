// RUN: -V -e main
// RUN: -e main --target-env vulkan1.3
// CHECK: OpImageSampleImplicitLod
// CHECK: OpImageFetch
// CHECK: OpImageSampleDrefImplicitLod
// CHECK-NOT: OpTypeSampler
// CHECK-NOT: = OpSampledImage
[[vk::combinedImageSampler]] [[vk::binding(0)]] Texture2D map;
[[vk::combinedImageSampler]] [[vk::binding(0)]] SamplerState filtering;
[[vk::combinedImageSampler]] Texture2D<float> shadow : register(t1);
[[vk::combinedImageSampler]] SamplerComparisonState comparing : register(s1);
[[vk::combinedImageSampler]] [[vk::binding(2, 1)]] Texture2D layers[2];
[[vk::combinedImageSampler]] [[vk::binding(2, 1)]] SamplerState layerFilters[2];
float4 look(Texture2D t, SamplerState s) { return t.Sample(s, 0.5); }
float4 lookInSecond(Texture2D t[2], SamplerState s[2]) { return t[1].Sample(s[1], 0.5); }
float4 main(nointerpolation uint i : INDEX) : SV_Target {
  uint width, height;
  map.GetDimensions(width, height);
  float4 sum = look(map, filtering) + map.Load(width) + shadow.SampleCmp(comparing, 0.5, 0.5);
  sum += layers[NonUniformResourceIndex(i)].Sample(layerFilters[NonUniformResourceIndex(i)], 0.5);
  return sum + layers[i + 1].Sample(layerFilters[i + 1], 0.5) + lookInSecond(layers, layerFilters);
}

// RUN: -V -e main --target-env vulkan1.2
// RUN: -V -e main --target-env vulkan1.2 -Od
// Each array is picked by a value that comes from the marked index in another way, but for the last two.
Texture2D byCall[] : register(t0);
RWBuffer<float4> byMember[] : register(u1);
StructuredBuffer<float4> byLoop[] : register(t2);
RWTexture2D<float4> byFirstLane[] : register(u3);
struct Tint {
  float4 colours[4];
};
ConstantBuffer<Tint> tints[2] : register(b4);
cbuffer Choice : register(b5) { uint choice; }
struct Material {
  uint slot;
};
uint next(uint i) { return i + 1; }

float4 main(uint i : INDEX) : SV_Target {
  Material material = {NonUniformResourceIndex(i)};
  float4 sum = byCall[next(material.slot)].Load(0) + byMember[material.slot][0];
  for (uint k = 0; k < 9; k += material.slot) sum += byLoop[k][0];
  return sum + byFirstLane[WaveReadLaneFirst(material.slot)][uint2(0, 0)] + tints[choice].colours[0];
}
// CHECK: OpCapability SampledImageArrayNonUniformIndexing
// CHECK: OpCapability StorageBufferArrayNonUniformIndexing
// CHECK: OpCapability StorageTexelBufferArrayNonUniformIndexing
// CHECK-NOT: StorageImageArrayNonUniformIndexing
// CHECK-NOT: UniformBufferArrayNonUniformIndexing

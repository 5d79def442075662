// RUN: -V --amb --hlsl-dxc-layout --target-env vulkan1.1
// Each vector is well placed within its struct, but not where that struct then lies.
struct Sample {
  float weight;
  float2 place;  // warning: invalid-for-vulkan "straddles"
};
struct Pair { float first; Sample second; };
struct Placed {
  [[vk::offset(8)]] float3 normal;  // warning: invalid-for-vulkan "straddles"
};
RWStructuredBuffer<Pair> pairs;
StructuredBuffer<Placed> placed;

[numthreads(1, 1, 1)]
void main() { pairs[0].first = placed[0].normal.x; }
// CHECK: OpMemberDecorate %Pair 1 Offset 8

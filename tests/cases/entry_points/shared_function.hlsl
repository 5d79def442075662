// RUN: -V --target-env vulkan1.2 --all-entry-points
// RUN: -V --target-env vulkan1.2 --all-entry-points -gVS
// One function means something else in each stage. The entry points come in the order of the source.
// CHECK: OpExecutionMode %quads DerivativeGroupQuadsKHR
// CHECK-NOT: OpExecutionMode %plain Derivative
// CHECK: %vertex = OpFunction
// CHECK: OpImageSampleExplicitLod
// CHECK: %pixel = OpFunction
// CHECK: OpImageSampleImplicitLod
// CHECK: OpIsHelperInvocationEXT
// CHECK: %quads = OpFunction
// CHECK: OpImageSampleImplicitLod
// CHECK: %plain = OpFunction
// CHECK: OpImageSampleExplicitLod
Texture2D map : register(t0);
SamplerState linearly : register(s1);
RWBuffer<float4> results : register(u2);
groupshared float4 tile[4];
static Texture2D chosen = map;

float4 shade(float2 uv) { return chosen.Sample(linearly, uv) + IsHelperLane() + WaveGetLaneIndex(); }
float4 swap(uint i, float4 value) {
  tile[i % 4] = value;
  GroupMemoryBarrierWithGroupSync();
  return tile[3 - i % 4];
}

[shader("vertex")] float4 vertex(float2 uv : UV) : SV_Position { return shade(uv); }
[shader("pixel")] float4 pixel(float2 uv : UV) : SV_Target { return shade(uv); }
[shader("compute")] [numthreads(2, 2, 1)]
void quads(uint i : SV_GroupIndex) { results[i] = swap(i, shade(i)) + ddx(float(i)); }
[shader("compute")] [numthreads(4, 1, 1)]
void plain(uint i : SV_GroupIndex) { results[i] = swap(i, shade(i)); }

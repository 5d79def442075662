// RUN: -V --all-entry-points --target-env vulkan1.2
// RUN: -V --all-entry-points --target-env vulkan1.2 -O
// RUN: -V --all-entry-points --target-env vulkan1.2 -Os
// RUN: -V --all-entry-points --target-env vulkan1.2 -Od
// RUN: -V --all-entry-points --target-env vulkan1.2 -gVS
// RUN: -V --all-entry-points --target-env vulkan1.2 -Od -gVS
// What one pixel shader asks for leaves the other alone.
// CHECK: OpExecutionMode %ordered PixelInterlockOrderedEXT
// CHECK: OpExecutionMode %deep DepthReplacing
// CHECK-NOT: OpExecutionMode %deep PixelInterlock
// CHECK-NOT: OpExecutionMode %ordered DepthReplacing
RasterizerOrderedTexture2D<uint> counts : register(u0);
RaytracingAccelerationStructure scene : register(t1);
struct Near { float bias; };
struct Far { float2 scale; };
[[vk::push_constant]] Near near;
[[vk::push_constant]] Far far;

bool isBlocked(float2 uv) {
  RayQuery<RAY_FLAG_NONE> query;
  RayDesc ray = {uv, 0, 0, float3(0, 0, 1), 1};
  query.TraceRayInline(scene, 0, 0xFF, ray);
  return query.Proceed();
}

[shader("pixel")]
void ordered(float2 uv : UV) { counts[EvaluateAttributeAtCentroid(uv) * far.scale] += isBlocked(uv); }
[shader("pixel")]
float deep(float2 uv : UV) : SV_Depth { return EvaluateAttributeAtSample(uv, 1).x + near.bias + isBlocked(uv); }

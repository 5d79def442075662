// RUN: -V --all-entry-points --target-env vulkan1.2
// RUN: -V --all-entry-points --target-env vulkan1.2 -O
// RUN: -V --all-entry-points --target-env vulkan1.2 -Os
// RUN: -V --all-entry-points --target-env vulkan1.2 -Od
// RUN: -V --all-entry-points --target-env vulkan1.2 -gVS
// RUN: -V --all-entry-points --target-env vulkan1.2 -Od -gVS
// CHECK: OpEntryPoint RayGenerationKHR %generate "generate"
// CHECK: OpEntryPoint MissKHR %sky "sky"
// CHECK: OpEntryPoint ClosestHitKHR %shade "shade"
// CHECK: OpEntryPoint AnyHitKHR %cutOut "cutOut"
// CHECK: OpEntryPoint IntersectionKHR %sphere "sphere"
// CHECK: OpEntryPoint CallableKHR %light "light"
// CHECK: OpEntryPoint ClosestHitKHR %dim "dim"
RaytracingAccelerationStructure scene : register(t0);
RWTexture2D<float4> target : register(u1);
struct Record { float4 tint; };
[[vk::shader_record_ext]] ConstantBuffer<Record> record;

struct Payload { float3 color; uint depth; };
struct Attributes { float2 uv; };
static uint2 pixel = DispatchRaysIndex().xy;

void add(inout Payload payload, float3 color) { payload.color += color * record.tint.rgb; }
float distanceSoFar() { return RayTCurrent() + WaveGetLaneIndex(); }

float3 trace(float3 origin, uint depth) {
  RayDesc ray = {origin, 0, float3(0, 0, 1), 100};
  Payload payload = {0, 0, 0, depth};
  TraceRay(scene, RAY_FLAG_NONE, 0xFF, 0, 1, 0, ray, payload);
  return payload.color;
}

[shader("raygeneration")] void generate() { target[pixel] = float4(trace(float3(pixel, 0), 0), 1); }
[shader("miss")] void sky(inout Payload payload) { add(payload, WorldRayDirection()); }

[shader("closesthit")]
void shade(inout Payload payload, Attributes hit) {
  if (payload.depth < 2) add(payload, trace(WorldRayOrigin() * distanceSoFar(), payload.depth + 1) * hit.uv.x);
  CallShader(0, payload.color);
}

[shader("anyhit")]
void cutOut(inout Payload payload, Attributes hit) {
  hit.uv *= distanceSoFar();
  if (hit.uv.y < 0.5) IgnoreHit();
  add(payload, PrimitiveIndex());
}

[shader("intersection")]
void sphere() {
  Attributes hit = {pixel};
  ReportHit(distanceSoFar(), 0, hit);
}

[shader("callable")] void light(inout float3 color) { color *= 2; }

[shader("closesthit")]
void dim(inout Payload payload, Attributes hit) {
  shade(payload, hit);
  payload.color /= 2;
}
